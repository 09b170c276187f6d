import type { Page } from '@playwright/test';
import { button } from './support/controls';
import { checkIn, enterPhone, expectForgotten } from './support/kiosk';
import { expect, test } from './support/test';

const ANA = '2025550101';

const wait = (kiosk: Page, seconds: number) => kiosk.clock.fastForward(seconds * 1000);

/** From here time moves only by `wait`, and the idle count starts from zero. */
async function stopClock(kiosk: Page) {
  await kiosk.clock.pauseAt((await kiosk.evaluate(() => Date.now())) + 20_000);
  await kiosk.keyboard.press('Shift');
}

test.beforeEach(async ({ kiosk, shop }) => {
  await shop.addCustomer('Ana Silva', ANA, 70);
  await kiosk.clock.install();
  await kiosk.reload();
});

test('an idle customer is warned at 50 s, is gone at 60 s, and Back does not return to them', async ({
  kiosk,
}) => {
  await checkIn(kiosk, ANA);
  await stopClock(kiosk);
  const timer = kiosk.getByRole('timer');

  await wait(kiosk, 49);
  await expect(timer).toBeHidden();
  await wait(kiosk, 1);
  await expect(timer).toHaveText('Logging out in 10 seconds');
  await button(kiosk, 'Stay Logged In').click();
  await expect(timer).toBeHidden();

  await wait(kiosk, 55);
  await expect(timer).toHaveText('Logging out in 5 seconds');
  await kiosk.mouse.move(10, 10);
  await expect(timer).toBeHidden();

  await wait(kiosk, 59);
  await expect(timer).toHaveText('Logging out in 1 second');
  await wait(kiosk, 1);
  await expectForgotten(kiosk, 'Ana Silva');
  await kiosk.goBack();
  await expectForgotten(kiosk, 'Ana Silva');
});

test('the warning can be answered over an open dialog, which a timeout closes', async ({
  kiosk,
}) => {
  await checkIn(kiosk, ANA);
  await button(kiosk, 'History').click();
  await expect(kiosk.getByText('No redemptions yet')).toBeVisible();
  await stopClock(kiosk);

  await wait(kiosk, 52);
  await button(kiosk, 'Stay Logged In').click();
  await expect(kiosk.getByRole('timer')).toBeHidden();
  await expect(kiosk.getByRole('dialog')).toBeVisible();
  await wait(kiosk, 60);
  await expectForgotten(kiosk, 'Ana Silva');
  await button(kiosk, '7').click();
  await expect(kiosk.getByRole('textbox')).toHaveValue('(7');
});

test('checkout logs out after 10 s unless the customer keeps shopping', async ({ kiosk }) => {
  await checkIn(kiosk, ANA);
  await stopClock(kiosk);
  const timer = kiosk.getByRole('timer');

  await button(kiosk, 'Checkout').click();
  await expect(timer).toHaveText('Logging out in 10 seconds');
  await button(kiosk, 'Continue Shopping').click();
  await wait(kiosk, 11);

  const held = new Promise<() => Promise<void>>((resolve) => {
    void kiosk.route('**/public/checkout', (route) => resolve(() => route.continue()));
  });
  await button(kiosk, 'Checkout').click();
  const release = await held;
  await button(kiosk, 'History').click();
  await release();
  await expect(kiosk.getByRole('dialog')).toBeHidden();
  await expect(timer).toHaveText('Logging out in 10 seconds');
  await wait(kiosk, 9);
  await expect(timer).toHaveText('Logging out in 1 second');
  await wait(kiosk, 1);
  await expectForgotten(kiosk, 'Ana Silva');
});

test('a server that is down behind its proxy is noticed, and typing meanwhile does no harm', async ({
  kiosk,
}) => {
  await expect(button(kiosk, 'Check In')).toBeVisible();
  await kiosk.route(/\/(api|assets)\//, (route) => route.fulfill({ status: 502 }));
  await wait(kiosk, 15);
  await expect(kiosk.getByText('This kiosk is offline right now.')).toBeVisible();
  await enterPhone(kiosk, ANA);
  await expect(kiosk.getByText('Failed to check in. Please try again.')).toBeVisible();

  await kiosk.unrouteAll();
  await checkIn(kiosk, ANA);
});

test('abandoned forms reset after 3 minutes', async ({ kiosk }) => {
  await enterPhone(kiosk, '2025550102');
  await kiosk.getByLabel('Your Name *').fill('Ben Okafor');
  await stopClock(kiosk);
  await wait(kiosk, 179);
  await expect(kiosk.getByLabel('Your Name *')).toHaveValue('Ben Okafor');
  await wait(kiosk, 1);
  await expectForgotten(kiosk, 'Ben Okafor');

  await kiosk.getByRole('textbox').fill('202555');
  await wait(kiosk, 180);
  await expect(kiosk.getByRole('textbox')).toHaveValue('');
});

test('a reload keeps the customer, but a browser reopened later does not', async ({ kiosk }) => {
  await checkIn(kiosk, ANA);
  await kiosk.reload();
  await expect(kiosk.getByRole('heading', { name: 'Welcome, Ana Silva' })).toBeVisible();

  await kiosk.goto('about:blank');
  await wait(kiosk, 120);
  await kiosk.goto('/customer/dashboard');
  await expect(kiosk.getByRole('heading', { name: 'Complete Your Registration' })).toBeVisible();
  expect(JSON.stringify(await kiosk.context().storageState())).not.toContain('Ana Silva');
});
