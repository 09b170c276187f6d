import type { Decorator } from '@storybook/react-vite';
import type { MouseEvent } from 'react';
import { ToastProvider } from '../packages/ui/src/primitives/Toast/ToastProvider';
import { vars } from '../packages/ui/src/theme/tokens.css';
import { UiProvider } from '../packages/ui/src/theme/UiProvider';

/** A followed link would take the frame away from the story. */
function stayOnStory(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('a[href^="/"]')) {
    event.preventDefault();
  }
}

/** Applies the toolbar's theme. Screens get the whole canvas; smaller things get a margin. */
export const withTheme: Decorator = (Story, { globals, parameters, title, viewMode }) => {
  const isBare = title.startsWith('Screens/') || parameters.isFullBleed === true;
  const isKiosk = title.startsWith('Screens/Kiosk/') || globals.scale === 'kiosk';
  return (
    <UiProvider
      colorScheme={globals.theme === 'dark' ? 'dark' : 'light'}
      scale={isKiosk ? 'kiosk' : 'default'}
      brandColor={typeof globals.brand === 'string' ? globals.brand : undefined}
      isFullPage={viewMode === 'story'}
    >
      <div
        onClick={stayOnStory}
        style={{ padding: isBare ? 0 : vars.space[6], background: vars.color.surface.canvas }}
      >
        <ToastProvider>
          <Story />
        </ToastProvider>
      </div>
    </UiProvider>
  );
};
