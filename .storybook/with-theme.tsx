import type { Decorator, StoryContext } from '@storybook/react-vite';
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { ToastProvider } from '../packages/ui/src/primitives/Toast/ToastProvider';
import { vars } from '../packages/ui/src/theme/tokens.css';
import { UiProvider } from '../packages/ui/src/theme/UiProvider';
import { languages } from './toolbar/languages';
import { useToolbar } from './toolbar/use-toolbar';

/** A followed link would take the frame away from the story. */
function stayOnStory(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('a[href^="/"]')) {
    event.preventDefault();
  }
}

/** The event by which a test changes the language of a story that is already shown. */
export const SWITCH_LANGUAGE = 'switch-language';

function useSwitchedLanguage(): string | undefined {
  const [language, setLanguage] = useState<string>();
  useEffect(() => {
    const change = (event: Event): void => setLanguage((event as CustomEvent<string>).detail);
    window.addEventListener(SWITCH_LANGUAGE, change);
    return () => window.removeEventListener(SWITCH_LANGUAGE, change);
  }, []);
  return language;
}

function Themed({ context, children }: { context: StoryContext; children: ReactNode }): ReactNode {
  const { parameters, title, viewMode } = context;
  const { theme, brand, scale, language } = useToolbar(context.globals);
  const isPage = /^(Screens|Journeys)\//.test(title) || parameters.isFullBleed === true;
  const isKiosk = title.startsWith('Screens/Kiosk/') || scale === 'kiosk';
  // A page brings its own landmarks. Anything smaller is shown as it would stand in one.
  const Canvas = isPage || viewMode === 'docs' ? 'div' : 'main';
  return (
    <UiProvider
      {...languages[useSwitchedLanguage() ?? String(language)]}
      colorScheme={theme === 'dark' ? 'dark' : 'light'}
      scale={isKiosk ? 'kiosk' : 'default'}
      brandColor={typeof brand === 'string' ? brand : undefined}
      isFullPage={viewMode === 'story'}
    >
      <Canvas
        onClick={stayOnStory}
        style={{
          padding: isPage || parameters.hasNoMargin ? 0 : vars.space[6],
          background: vars.color.surface.canvas,
        }}
      >
        <ToastProvider>{children}</ToastProvider>
      </Canvas>
    </UiProvider>
  );
}

/** Applies the toolbar's settings. Screens get the whole canvas; smaller things get a margin. */
export const withTheme: Decorator = (Story, context) => (
  <Themed context={context}>
    <Story />
  </Themed>
);
