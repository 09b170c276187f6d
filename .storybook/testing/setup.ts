import { configure } from 'storybook/test';
import { afterEach } from 'vitest';
import { assertContrast, assertNoViolations } from './accessibility';
import { assertFitsInSpanish } from './clipping';
import { saveScreenshot } from './screenshot';

declare module 'vitest' {
  interface TaskMeta {
    storyId?: string;
  }
  interface TestContext {
    story?: { parameters: { chromatic?: { disableSnapshot?: boolean } } };
  }
}

// `findBy` and `waitFor` give up after a second by default, which a busy machine can exceed.
configure({ asyncUtilTimeout: 15_000 });

/** Switches the story as it stands, so that what its play function opened stays open. */
function swapTheme(from: string, to: string): void {
  for (const element of document.querySelectorAll(`[data-rg-scheme="${from}"]`)) {
    element.setAttribute('data-rg-scheme', to);
  }
}

afterEach(async ({ task, story }) => {
  const root = document.querySelector('[data-rg-full-page]');
  const theme = root?.getAttribute('data-rg-scheme') ?? 'light';
  const otherTheme = theme === 'dark' ? 'light' : 'dark';
  const photograph = async (scheme: string): Promise<void> => {
    if (story?.parameters.chromatic?.disableSnapshot) return;
    await saveScreenshot(`${task.meta.storyId ?? task.name}.${scheme}`);
  };

  await document.fonts.ready;
  await photograph(theme);
  if (task.result?.state === 'fail') return;
  await assertNoViolations(theme);

  swapTheme(theme, otherTheme);
  await photograph(otherTheme);
  await assertContrast(otherTheme);

  if (!/^screens-(kiosk|member)-/.test(task.meta.storyId ?? '')) return;
  swapTheme(otherTheme, theme);
  await assertFitsInSpanish();
  await photograph('es');
});
