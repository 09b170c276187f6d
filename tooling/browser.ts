import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

const FULL_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const onPath = (name: string): string[] =>
  (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name));

/** `CHROMIUM_PATH`, else the headless shell, which is far lighter, else any other. */
export function findChromium(): string | undefined {
  const candidates = [
    ...onPath('chromium-headless-shell'),
    chromium.executablePath(),
    ...FULL_BROWSERS.flatMap(onPath),
  ];
  return process.env.CHROMIUM_PATH ?? candidates.find((file) => existsSync(file));
}

export function chromiumLaunchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}
