import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ADMIN, startServer } from '../../apps/portal/e2e/support/server';
import { signedInApi } from '../../apps/portal/e2e/support/shop';
import { freePort } from '../../apps/server/src/testing/postgres-cluster';
import * as calls from '@regulars/domain/contract';
import { ROOT } from '../lib/run';
import { deviceOf } from './device';
import { launch } from './launch';

const OWNER = { email: 'maya@example.com', password: 'a long password' };
const CASHIER = { email: 'theo@example.com', password: 'another password' };

test.for(['firefox', 'webkit'] as const)(
  'in %s, an empty install gets to its first award and reward',
  async (browser) => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const picture = (name) => path.join(ROOT, '.cache/browsers', `${browser}-${name}.png`);
    async function signIn(page, { email, password }, size) {
      const { driver, quit } = await launch(browser, await freePort());
      onTestFinished(quit);
      await driver.manage().window().setRect(size);
      const device = deviceOf(driver, server.url);
      await device.open(page);
      await device.fill({ Email: email, Password: password });
      await device.enter('');
      return device;
    }

    const admin = await signIn('/auth/dashboard', ADMIN, { width: 1366, height: 850 });
    await admin.press('Stores');
    await admin.sees('Add the first store');
    await admin.press('Add Store');
    await admin.fill({ 'Store Name': 'Juniper Coffee', Subdomain: 'juniper' });
    await admin.fits(picture('1-store'));
    await admin.press('This store connects to nothing yet');
    await admin.press('Create Store');
    await admin.dialogCloses();
    await admin.press('View Owners');
    await admin.press('Add Store Owner');
    await admin.fill({ Name: 'Maya Ito', Email: OWNER.email, Password: OWNER.password });
    await admin.press('Create Owner');
    await admin.dialogCloses();

    const owner = await signIn('/auth/dashboard', OWNER, { width: 1366, height: 850 });
    await owner.sees('Welcome back, Maya Ito!');
    await owner.fits(picture('2-checklist'));
    await owner.press('Rewards');
    await owner.press('Add Reward');
    await owner.fill({ Name: 'Free latte', 'Points Required': '50' });
    await owner.fits(picture('3-reward'));
    await owner.enter('');
    await owner.dialogCloses();
    await owner.press('Team');
    await owner.press('Add Person');
    await owner.press('Set a password myself');
    await owner.fill({ Name: 'Theo Park', Email: CASHIER.email, Password: CASHIER.password });
    await owner.fits(picture('4-cashier'));
    await owner.press('Add to Team');
    await owner.dialogCloses();

    const till = await signIn('/auth/cashier', CASHIER, { width: 1366, height: 850 });
    await till.sees('No Redemptions Yet');
    const kiosk = await signIn('/auth/login', OWNER, { width: 1024, height: 850 });
    await kiosk.sees('Join Our Loyalty Program');
    for (const digit of '2025550143') await kiosk.press(digit);
    await kiosk.fits(picture('5-entry'));
    await kiosk.press('Check In');
    await kiosk.fill({ 'Your Name': 'Noor Haddad' });
    await kiosk.press('Save');
    await kiosk.press('Checkout');
    await kiosk.press('Continue Shopping');

    await till.press('Enter Amount');
    await till.sees('Purchase Amount');
    await till.enter('62.50');
    await till.sees('Successfully awarded 62 points to Noor Haddad!');

    await kiosk.sees('62');
    await kiosk.press('View Rewards');
    await kiosk.fits(picture('6-rewards'));
    await kiosk.press('Free latte');
    await kiosk.press('Confirm Redemption');
    await till.sees('To Hand Over (1)');
    await till.fits(picture('7-till'));
    await till.press('Confirm');
    await till.sees('Handed over');

    await owner.press('Activities');
    await owner.sees('Noor Haddad');
    await owner.fits(picture('8-activities'));
    const members = await (await signedInApi(server.url, OWNER)).call(calls.listMembers, {});
    expect(members).toMatchObject([{ name: 'Noor Haddad', pointsBalance: 12 }]);
  },
);
