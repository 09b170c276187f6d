import { expect, type Locator, type Page } from '@playwright/test';
import { checkOut } from '@regulars/domain/contract';
import type { Shop } from './shop';

export const awardForm = (till: Page): Locator =>
  till.getByRole('dialog', { name: 'Award Points Manually' });
export const checkoutPrompt = (till: Page): Locator =>
  till.getByRole('dialog', { name: 'Customer Checkout Complete' });
export const waitingList = (till: Page): Locator =>
  till.getByRole('region', { name: 'Waiting list' });

export async function checkOutAtKiosk(shop: Shop, phone: string): Promise<void> {
  await shop.api.call(checkOut, { body: { phone, storeSubdomain: shop.store.subdomain } });
}

export async function searchByKeyboard(till: Page, phone: string): Promise<void> {
  await expect(waitingList(till)).toBeVisible();
  await till.keyboard.press('Alt+KeyA');
  await expect(till.getByLabel('Phone Number')).toBeFocused();
  await till.keyboard.type(`${phone}\n`);
}

export async function typeAmount(till: Page, amount: string): Promise<void> {
  await expect(till.getByLabel('Purchase Amount ($)')).toBeFocused();
  await till.keyboard.type(`${amount}\n`);
}

export async function awardByKeyboard(till: Page, phone: string, amount: string): Promise<void> {
  await searchByKeyboard(till, phone);
  await typeAmount(till, amount);
  await expect(awardForm(till)).toBeHidden();
}
