import type { Page } from '@playwright/test';
import type { Credentials } from '@regulars/domain/accounts';
import { LOGIN_PATHS, type LoginPage } from '@regulars/domain/session';

export async function submitLogin(page: Page, { email, password }: Credentials): Promise<void> {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

/** Signs in on one of the login pages, and waits until that page is left. */
export async function signIn(page: Page, at: LoginPage, credentials: Credentials): Promise<Page> {
  await page.goto(LOGIN_PATHS[at]);
  await submitLogin(page, credentials);
  await page.waitForURL(({ pathname }) => !pathname.startsWith('/auth/'));
  return page;
}
