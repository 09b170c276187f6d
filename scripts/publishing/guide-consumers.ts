/** The apps behind the guides in `packages/ui/guides`, each built from the tarball and run. */
import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import workspace from '../../package.json';
import { BRAND_COLOR, checkTypes, inBrowser, install, REACT } from './consumer';
import { capture } from './pack';

export async function checkNextApp(tarball: string, folder: string): Promise<void> {
  cpSync(path.join(import.meta.dirname, 'next-app'), folder, { recursive: true });
  install(folder, [
    tarball,
    ...REACT,
    'next@16',
    'lucide-react@1',
    'typescript@5',
    '@types/node@20',
  ]);
  capture('npx', ['next', 'build'], folder, { NEXT_TELEMETRY_DISABLED: '1' });

  await inBrowser(folder, 'out', async (page) => {
    const button = page.getByRole('button', { name: 'Join' });
    assert.equal(
      await button.evaluate((node) => getComputedStyle(node).backgroundColor),
      BRAND_COLOR,
    );
    assert.equal((await button.locator('svg').boundingBox())?.width, 18);
    await page.getByRole('button', { name: 'Mostrar contraseña' }).click();
    await page.getByRole('button', { name: 'Ocultar contraseña' }).waitFor();

    const visited = await page.evaluate(() => history.length);
    await page.getByRole('link', { name: 'Rewards' }).click();
    await page.waitForURL(/tab=rewards/);
    assert.equal(await page.evaluate(() => history.length), visited, 'The link lost `replace`');
  });
}

export function checkFormsApp(tarball: string, folder: string): void {
  cpSync(path.join(import.meta.dirname, 'forms-app'), folder, { recursive: true });
  install(folder, [
    tarball,
    ...REACT,
    `vitest@${workspace.devDependencies.vitest}`,
    'react-hook-form@7',
    'jsdom@26',
    '@testing-library/react@16',
    '@testing-library/dom@10',
    '@testing-library/user-event@14',
  ]);
  checkTypes(folder, ['JoinForm.tsx']);
  capture('npx', ['vitest', 'run'], folder, { NODE_ENV: 'test' });
  rmSync(path.join(folder, 'vitest.config.mjs'));
  capture('npx', ['vitest', 'run', 'bare', '--environment', 'jsdom'], folder, { NODE_ENV: 'test' });
}
