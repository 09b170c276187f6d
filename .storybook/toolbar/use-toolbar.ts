import { useSyncExternalStore } from 'react';
import type { Channel } from 'storybook/internal/channels';
import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import type { Globals, GlobalsUpdatedPayload } from 'storybook/internal/types';

/** A Docs page shows dialogs and screens in frames of their own, which Storybook tells nothing. */
const docsChannel = window.frameElement?.id.startsWith('iframe--')
  ? (Reflect.get(window.parent, '__STORYBOOK_ADDONS_CHANNEL__') as Channel)
  : undefined;

function subscribe(onChange: () => void): () => void {
  docsChannel?.on(GLOBALS_UPDATED, onChange);
  return () => docsChannel?.off(GLOBALS_UPDATED, onChange);
}

function read(): Globals | undefined {
  const last = docsChannel?.last(GLOBALS_UPDATED) as [GlobalsUpdatedPayload] | undefined;
  return last?.[0].userGlobals;
}

/** What the toolbar is set to. */
export function useToolbar(own: Globals): Globals {
  return useSyncExternalStore(subscribe, read) ?? own;
}
