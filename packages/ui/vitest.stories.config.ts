import path from 'node:path';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineProject } from 'vitest/config';
import type { BrowserCommand } from 'vitest/node';
import { chromiumLaunchOptions } from '../../tooling/browser.ts';

const configDir = path.resolve(import.meta.dirname, '../../.storybook');
const screenshotFolder = process.env.SCREENSHOTS ? path.resolve(process.env.SCREENSHOTS) : '';

const saveFrame: BrowserCommand<[file: string, width: number, height: number]> = async (
  { page },
  file,
  width,
  height,
) => {
  await page.screenshot({
    path: file,
    animations: 'disabled',
    clip: { x: 0, y: 0, width, height },
  });
};

export default defineProject({
  plugins: [storybookTest({ configDir })],
  test: {
    name: 'stories',
    setupFiles: [path.join(configDir, 'testing/setup.ts')],
    provide: { screenshotFolder },
    // One page loads React, axe and the theme once for all files.
    isolate: false,
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    browser: {
      enabled: true,
      headless: true,
      connectTimeout: 180_000,
      instances: [{ browser: 'chromium' }],
      commands: { saveFrame },
      provider: playwright({
        launchOptions: chromiumLaunchOptions(),
        contextOptions: {
          reducedMotion: 'reduce',
          locale: 'en-US',
          timezoneId: 'America/New_York',
          permissions: ['clipboard-read', 'clipboard-write'],
          // Larger than any story, or Vitest would scale the story down to fit.
          viewport: { width: 1440, height: screenshotFolder ? 2400 : 1024 },
        },
      }),
    },
  },
});
