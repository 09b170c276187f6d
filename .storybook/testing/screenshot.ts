import { inject } from 'vitest';
import { commands, page } from 'vitest/browser';

declare module 'vitest' {
  interface ProvidedContext {
    /** Where each story's pictures go; empty when none are wanted. */
    screenshotFolder: string;
  }
}

declare module 'vitest/browser' {
  interface BrowserCommands {
    saveFrame: (file: string, width: number, height: number) => Promise<void>;
  }
}

const MAX_HEIGHT = 2400;

/** Saves the whole page at the story's width, or just the viewport while a dialog covers it. */
export async function saveScreenshot(name: string): Promise<void> {
  const folder = inject('screenshotFolder');
  if (!folder) return;
  const { innerWidth, innerHeight } = window;
  const isCovered = document.querySelector('[role=dialog], [role=alertdialog], [role=listbox]');
  const height = isCovered
    ? innerHeight
    : Math.min(document.documentElement.scrollHeight, MAX_HEIGHT);
  if (height !== innerHeight) await page.viewport(innerWidth, height);
  await commands.saveFrame(`${folder}/${name}.png`, innerWidth, height);
  if (height !== innerHeight) await page.viewport(innerWidth, innerHeight);
}
