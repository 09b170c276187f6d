import { expect, type Locator, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });

export const press = (page: Page, name: string | RegExp): Promise<void> =>
  button(page, name).click();

export const card = (page: Page, name: string): Locator =>
  page.getByRole('listitem', { name, exact: true });

export const figure = (page: Page, name: string): Locator => page.getByRole('group', { name });

/** The toasts on screen. A search of the whole page also meets the copy made for screen readers. */
export const toasts = (page: Page): Locator => page.getByRole('region', { name: 'Notifications' });

const anyDialog = (page: Page): Locator =>
  page.getByRole('dialog').or(page.getByRole('alertdialog'));

/** Fills the open dialog's fields, by their labels. */
export async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) {
    await anyDialog(page).getByLabel(label, { exact: true }).fill(text);
  }
}

/** Fills the open dialog, presses one of its buttons, and waits for it to close. */
export async function finish(
  page: Page,
  name: string,
  fields: Record<string, string> = {},
): Promise<void> {
  await fill(page, fields);
  await anyDialog(page).getByRole('button', { name, exact: true }).click();
  await expect(anyDialog(page)).toBeHidden();
}

/** Picks an item from a row's menu. */
export async function choose(row: Locator, item: string): Promise<void> {
  await row.getByRole('button', { name: /^Actions for/ }).click();
  await row.page().getByRole('menuitem', { name: item }).click();
}
