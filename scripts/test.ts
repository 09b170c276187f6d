// Runs every test: units, stories and the server in Vitest, and the journeys in Playwright.
import { availableParallelism } from 'node:os';
import { findChromium } from '../tooling/browser';
import { run, runInLanes } from './lib/run';

if (!findChromium()) run('playwright', ['install', 'chromium']);

const workers = Math.max(2, availableParallelism() - 1);

// Tests in a browser spend much of their time waiting, which the others fill.
await runInLanes(
  [
    ['vitest', 'run', '--project=stories*'],
    ['playwright', 'test', '--config=apps/portal'],
  ],
  [['vitest', 'run', '--project=!stories*', `--maxWorkers=${workers}`]],
);
