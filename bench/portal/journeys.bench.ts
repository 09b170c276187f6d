import type { LoginPage } from '@regulars/domain/session';
import { chromium, type Response } from 'playwright';
import { startServer } from '../../apps/portal/e2e/support/server';
import { signIn } from '../../apps/portal/e2e/support/sign-in';
import { run as runTool } from '../../scripts/lib/run';
import { chromiumLaunchOptions } from '../../tooling/browser';
import { percentile, type Figure } from '../figure';
import { timeBareKeyPresses, timeKeyPresses } from './keypad';
import { describeScript } from './scripts';
import { layoutShift, startVisit, type Visit } from './visit';

interface Journey {
  role: 'admin' | 'kiosk' | 'owner' | 'cashier';
  name: string;
  login: LoginPage;
  email: string;
  /** A sidebar link to follow after signing in. */
  link?: string;
  budget?: Pick<Figure, 'atMost' | 'baseline'>;
}

const DEMO_PASSWORD = 'regulars';
const OWNER = 'owner@juniper.example';

const JOURNEYS: Journey[] = [
  {
    role: 'admin',
    name: 'Admin login through the stores list',
    login: 'dashboard',
    email: 'admin@regulars.example',
    link: 'Stores',
    budget: { atMost: 175, baseline: { name: 'react-admin 5.15.7, recorded', value: 307 } },
  },
  {
    role: 'kiosk',
    name: 'Store login through kiosk entry',
    login: 'store',
    email: OWNER,
    budget: { atMost: 150 },
  },
  {
    role: 'cashier',
    name: 'Cashier login through the wall',
    login: 'cashier',
    email: 'cashier@juniper.example',
  },
  { role: 'owner', name: 'Owner login through the dashboard', login: 'dashboard', email: OWNER },
];

const ROLE_FOLDER = /\/(?:areas|screens)\/(admin|kiosk|owner|cashier)\//;
const ON_DEMAND = /\/node_modules\/(lottie-\w+|fuse\.js|d3-\w+)\//;

/** The owner's dashboard draws charts, so it is the one first page that may load them. */
function isMisplaced(id: string, { role }: Journey): boolean {
  const library = ON_DEMAND.exec(id)?.[1];
  if (library) return !(role === 'owner' && library.startsWith('d3-'));
  return (ROLE_FOLDER.exec(id)?.[1] ?? role) !== role;
}

function isCompressedAndCached(response: Response): boolean {
  const headers = response.headers();
  return (
    /^(br|gzip)$/.test(headers['content-encoding'] ?? '') &&
    /immutable/.test(headers['cache-control'] ?? '')
  );
}

async function* measure(journey: Journey, visit: Visit): AsyncGenerator<Figure> {
  const { page, settle } = visit;
  await signIn(page, journey.login, { email: journey.email, password: DEMO_PASSWORD });
  await settle();
  if (journey.link) {
    await page
      .getByRole('navigation')
      .getByRole('link', { name: journey.link, exact: true })
      .click();
    await settle();
  }

  const addresses = new Set(visit.scripts.map((response) => new URL(response.url()).pathname));
  const scripts = [...addresses].map(describeScript);
  const kilobytes = scripts.reduce((sum, script) => sum + script.kilobytes, 0);
  yield { name: `${journey.name}, gzip JS`, value: kilobytes, unit: 'kB', ...journey.budget };

  const misplaced = scripts
    .flatMap(({ modules }) => modules)
    .filter((id) => isMisplaced(id, journey));
  yield {
    name: '  modules of other roles or on-demand libraries',
    value: misplaced.length,
    unit: '',
    atMost: 0,
  };

  const plain = visit.scripts.filter(
    (response) => response.url().includes('/assets/') && !isCompressedAndCached(response),
  );
  yield {
    name: '  scripts not precompressed and cached',
    value: plain.length,
    unit: '',
    atMost: 0,
  };

  const shiftOnTheWay = await layoutShift(page);
  await page.reload();
  await settle();
  yield {
    name: '  layout shift, on the way or on a reload',
    value: Math.max(shiftOnTheWay, await layoutShift(page)),
    unit: '',
    atMost: 0.02,
  };

  if (journey.role === 'kiosk') {
    const presses = await timeKeyPresses(page);
    const bare = await timeBareKeyPresses(page);
    yield {
      name: '  key press to paint at 4× slowdown, median',
      value: percentile(presses, 0.5),
      unit: 'ms',
      baseline: { name: 'bare page', value: percentile(bare, 0.5) },
    };
    yield {
      name: '  key press to paint at 4× slowdown, p95',
      value: percentile(presses, 0.95),
      unit: 'ms',
      atMost: 50,
      baseline: { name: 'bare page', value: percentile(bare, 0.95) },
    };
  }
}

async function* measureMemberPage(visit: Visit): AsyncGenerator<Figure> {
  await visit.page.goto('/m/juniper');
  await visit.page.getByLabel('Mobile number').waitFor();
  await visit.settle();
  const scripts = visit.scripts.map((response) => describeScript(new URL(response.url()).pathname));
  const value = scripts.reduce((sum, { kilobytes }) => sum + kilobytes, 0);
  yield { name: "A member's page, gzip JS", value, unit: 'kB', atMost: 120 };
  const spanish = scripts
    .flatMap(({ modules }) => modules)
    .filter((id) => id.includes('/messages/es/'));
  yield { name: '  modules of Spanish', value: spanish.length, unit: '', atMost: 0 };
}

export async function* run(): AsyncGenerator<Figure> {
  runTool('tsx', ['scripts/build-app.ts']);
  await using server = await startServer({}, ['--demo']).then((running) => ({
    ...running,
    [Symbol.asyncDispose]: running.stop,
  }));
  await using browser = await chromium.launch(chromiumLaunchOptions());
  yield* measureMemberPage(await startVisit(browser, server.url));
  for (const journey of JOURNEYS) {
    const visit = await startVisit(browser, server.url);
    yield* measure(journey, visit);
    await visit.page.context().close();
  }
}
