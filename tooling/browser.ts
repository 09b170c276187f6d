import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

const SYSTEM_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** `CHROMIUM_PATH`, else Playwright's own download, else a browser on the PATH. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => SYSTEM_BROWSERS.map((name) => path.join(folder, name)));
  return (
    process.env.CHROMIUM_PATH ??
    [chromium.executablePath(), ...onPath].find((file) => existsSync(file))
  );
}

export function chromiumLaunchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}
