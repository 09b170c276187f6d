import { useSyncExternalStore } from 'react';
import type { Channel } from 'storybook/internal/channels';
import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import type { Globals } from 'storybook/internal/types';

interface Preview {
  channel: Channel;
  storyStoreValue: { userGlobals: { get(): Globals } };
}

/** A Docs page shows dialogs and screens in frames of their own, which Storybook tells nothing. */
const docsPage = window.frameElement?.id.startsWith('iframe--')
  ? (Reflect.get(window.parent, '__STORYBOOK_PREVIEW__') as Preview)
  : undefined;

function subscribe(onChange: () => void): () => void {
  docsPage?.channel.on(GLOBALS_UPDATED, onChange);
  return () => docsPage?.channel.off(GLOBALS_UPDATED, onChange);
}

/** What the toolbar is set to. */
export function useToolbar(own: Globals): Globals {
  return useSyncExternalStore(subscribe, () => docsPage?.storyStoreValue.userGlobals.get()) ?? own;
}
