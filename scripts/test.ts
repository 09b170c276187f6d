// Runs every test: units, stories and the server in Vitest, then the journeys in Playwright.
import { findChromium } from '../tooling/browser';
import { run } from './lib/run';

if (!findChromium()) run('playwright', ['install', 'chromium']);

run('vitest', ['run']);
run('playwright', ['test'], 'apps/portal');
