import { chromium, type Locator, type Page } from 'playwright';
import { ADMIN, startServer } from '../../apps/portal/e2e/support/server';
import { signIn } from '../../apps/portal/e2e/support/sign-in';
import { run as runTool } from '../../scripts/lib/run';
import { chromiumLaunchOptions } from '../../tooling/browser';
import { percentile, type Figure } from '../figure';
import { seedPlatform } from './platform-seed';

const ROUNDS = 3;
const LOAD_MS = 2000;
const RESPONSE_MS = 1000;

interface Step {
  name: string;
  atMost: number;
  act: () => Promise<unknown>;
  /** The step is timed until this shows, so a wrong count or result fails it too. */
  until: Locator;
}

function stepsOf(page: Page, oldestStoreId: string): Step[] {
  const text = (words: string): Locator => page.getByText(words, { exact: true }).first();
  const click = (words: string) => () => page.locator('button', { hasText: words }).click();
  const visit = (name: string, path: string, until: Locator): Step => ({
    name,
    atMost: LOAD_MS,
    act: () => page.goto(path),
    until,
  });
  const step = (name: string, act: Step['act'], until: Locator): Step => ({
    name,
    atMost: RESPONSE_MS,
    act,
    until,
  });
  const search = (query: string) => () => page.locator('input[type=search]').fill(query);

  return [
    visit('Dashboard, with its counts', '/admin/dashboard', text('2,700 active')),
    visit('Stores, first page', '/admin/stores', text('2,000 stores')),
    step('  search, with the 300 ms pause', search('Bakery 1234'), text('1 store')),
    visit(
      'Stores, a link to the last of them',
      `/admin/stores?search=${oldestStoreId}`,
      page.locator('li[aria-current]'),
    ),
    visit('Store owners', '/admin/store-owners', text('3,000 owners')),
    step(
      '  search with a typo, with the 300 ms pause',
      search('Featherstonhaugh'),
      text('1 owner'),
    ),
    step(
      '  open the store picker',
      async () => {
        await click('Add Store Owner')();
        await page.locator('input[role=combobox]').click();
      },
      text('1,950 more. Type to narrow the list.'),
    ),
    step(
      '  find a store in it',
      () => page.keyboard.insertText('1999'),
      page.locator('[role=option]', { hasText: 'Bakery 1999' }),
    ),
    visit(
      'Store groups, one of them holding every store',
      '/admin/store-groups',
      text('...and 1,997 more'),
    ),
    step('  open the checklist', click('Add Group'), text('0 of 2,000 selected')),
    step('  select all', () => text('Select All').click(), text('2,000 of 2,000 selected')),
    visit('Audit log', '/admin/audit', text('5,002 entries')),
  ];
}

/** The admin area with 2,000 stores and 3,000 owners on the embedded database. Medians. */
export async function* run(): AsyncGenerator<Figure> {
  runTool('tsx', ['scripts/build-app.ts']);
  await using server = await startServer().then((running) => ({
    ...running,
    [Symbol.asyncDispose]: running.stop,
  }));
  let storeIds: string[] = [];
  await server.restart(async () => {
    storeIds = await seedPlatform(server.env);
  });
  await using browser = await chromium.launch(chromiumLaunchOptions());
  const page = await signIn(await browser.newPage({ baseURL: server.url }), 'dashboard', ADMIN);

  const steps = stepsOf(page, storeIds[0] ?? '').map((step) => ({
    ...step,
    times: [] as number[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { act, until, times } of steps) {
      const start = performance.now();
      await act();
      // Playwright's own waiting backs off to half a second between looks.
      while (!(await until.isVisible())) {
        if (performance.now() - start > 30_000) throw new Error(`${String(until)} never showed`);
        await page.waitForTimeout(20);
      }
      times.push(performance.now() - start);
    }
  }
  for (const { name, atMost, times } of steps)
    yield { name, value: Math.round(percentile(times, 0.5)), unit: 'ms', atMost };
}
