import { expect, type Locator, type Page } from '@playwright/test';
import { button } from './controls';

export const balance = (kiosk: Page): Locator =>
  kiosk.getByRole('status', { name: 'Available Points', includeHidden: true });

export async function enterPhone(kiosk: Page, phone: string): Promise<void> {
  await kiosk.getByRole('textbox', { name: 'Phone Number' }).fill(phone);
  await button(kiosk, 'Check In').click();
}

/** Takes a known customer from the entry page to their loaded dashboard. */
export async function checkIn(kiosk: Page, phone: string): Promise<void> {
  await enterPhone(kiosk, phone);
  const loaded = kiosk.waitForResponse(/\/public\/customer\?/);
  await button(kiosk, 'Continue').click();
  await (await loaded).finished();
  await expect(button(kiosk, 'Checkout')).toBeVisible();
}

/** The kiosk is back at its entry page, and nothing on it or in its storage names the customer. */
export async function expectForgotten(kiosk: Page, name: string): Promise<void> {
  await expect(kiosk).toHaveURL('/customer/entry');
  await expect(kiosk.getByRole('textbox', { name: 'Phone Number' })).toHaveValue('');
  await expect(kiosk.locator('body')).not.toContainText(name);
  expect(JSON.stringify(await kiosk.context().storageState())).not.toContain(name);
}
