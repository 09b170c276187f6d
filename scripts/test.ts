// Runs every test: units, stories and the server in Vitest, then the journeys in Playwright.
import { availableParallelism } from 'node:os';
import { findChromium } from '../tooling/browser';
import { run, runTogether } from './lib/run';

if (!findChromium()) run('playwright', ['install', 'chromium']);

// The stories share one page, which would hold every project in their run to one worker.
await runTogether([
  ['vitest', 'run', '--project=stories*'],
  [
    'vitest',
    'run',
    '--project=!stories*',
    `--maxWorkers=${Math.max(2, availableParallelism() - 1)}`,
  ],
]);
run('playwright', ['test'], 'apps/portal');
