// Takes the pictures in docs/images from the demo, in a real browser.
import path from 'node:path';
import { chromium, type Page } from 'playwright';
import { startServer } from '../apps/portal/e2e/support/server';
import { chromiumLaunchOptions } from '../tooling/browser';
import { ROOT } from './lib/run';

interface Picture {
  name: string;
  loginPath: string;
  email: string;
  viewport: { width: number; height: number };
  pose: (page: Page) => Promise<void>;
}

const TABLET = { width: 1024, height: 768 };
const LAPTOP = { width: 1280, height: 960 };

const PICTURES: Picture[] = [
  {
    name: 'kiosk',
    loginPath: '/auth/login',
    email: 'owner@juniper.example',
    viewport: TABLET,
    async pose(page) {
      await page.getByRole('textbox', { name: 'Phone Number' }).fill('5035550101');
      await page.getByRole('button', { name: 'Check In' }).click();
      await page.getByRole('button', { name: 'Continue' }).click();
      await page
        .getByText(/ready for you|points? to/)
        .first()
        .waitFor();
    },
  },
  {
    name: 'till',
    loginPath: '/auth/cashier',
    email: 'cashier@juniper.example',
    viewport: LAPTOP,
    pose: (page) => page.getByText('Latest Redemption').waitFor(),
  },
  {
    name: 'owner',
    loginPath: '/auth/dashboard',
    email: 'owner@juniper.example',
    viewport: LAPTOP,
    pose: (page) => page.getByText('Recent Activity').waitFor(),
  },
  {
    name: 'admin',
    loginPath: '/auth/dashboard',
    email: 'admin@regulars.example',
    viewport: LAPTOP,
    async pose(page) {
      await page.getByRole('link', { name: 'Stores', exact: true }).click();
      await page.getByRole('link', { name: 'View Owners' }).first().waitFor();
    },
  },
];

const demo = await startServer({ ADMIN_EMAIL: undefined, ADMIN_PASSWORD: undefined }, ['--demo']);
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  for (const { name, loginPath, email, viewport, pose } of PICTURES) {
    const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
    await page.goto(demo.url + loginPath);
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password', { exact: true }).fill('regulars');
    await page.keyboard.press('Enter');
    await pose(page);
    await page.mouse.move(0, 0);
    // Charts and their data arrive after the first paint, and the till's stream is never idle.
    await page.waitForTimeout(1500);
    await page.screenshot({ path: path.join(ROOT, 'docs/images', `${name}.png`) });
    await page.close();
  }
} finally {
  await browser.close();
  await demo.stop();
}
