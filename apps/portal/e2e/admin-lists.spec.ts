import type { Page } from '@playwright/test';
import { createOwner, createStore } from '@regulars/domain/contract';
import { ADMIN } from './support/server';
import { signedInApi } from './support/shop';
import { expect, test } from './support/test';

const cards = (page: Page) => page.getByRole('main').getByRole('heading', { level: 2 });
const currentPage = (page: Page) =>
  page.getByRole('navigation', { name: 'Pagination' }).locator('[aria-current]');

test('search, filter, page and highlight live in the URL', async ({ adminPage: page, server }) => {
  const api = await signedInApi(server.url, ADMIN);
  const ids: string[] = [];
  for (let number = 1; number <= 10; number++) {
    const body = {
      name: `Zinnia ${number}`,
      subdomain: `zinnia-${number}`,
      cloverApiKey: 'none',
      ghlApiKey: 'none',
      isActive: number !== 4,
    };
    ids.push((await api.call(createStore, { body })).id);
  }

  await page.goto(`/admin/stores?search=${ids[0]}`);
  await expect(page.getByRole('listitem', { name: 'Zinnia 1', exact: true })).toHaveAttribute(
    'aria-current',
    'true',
  );
  await expect(currentPage(page)).toHaveText('2');

  await page.getByRole('searchbox').fill('zinnia');
  await expect(page).toHaveURL('/admin/stores?q=zinnia');
  await expect(cards(page)).toHaveCount(9);
  await page.getByRole('radio', { name: 'Inactive' }).click();
  await expect(cards(page)).toHaveText(['Zinnia 4']);
  await page.goBack();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page).toHaveURL('/admin/stores?q=zinnia&page=2');
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('zinnia');
  await expect(cards(page)).toHaveText(['Zinnia 1']);

  await page.getByRole('button', { name: 'Delete Zinnia 1', exact: true }).click();
  await page.getByRole('button', { name: 'Delete Store' }).click();
  await expect(page).toHaveURL('/admin/stores?q=zinnia');
  await expect(cards(page)).toHaveCount(9);

  await test.step('deleting the highlighted store leads back to the first page', async () => {
    const body = { name: 'Aster', subdomain: 'aster', cloverApiKey: 'none', ghlApiKey: 'none' };
    await api.call(createStore, { body });
    await page.goto(`/admin/stores?search=${ids[1]}`);
    await expect(currentPage(page)).toHaveText('2');
    await page.getByRole('button', { name: 'Delete Zinnia 2', exact: true }).click();
    await page.getByRole('button', { name: 'Delete Store' }).click();
    await expect(cards(page).first()).toHaveText('Aster');
  });

  await test.step('deleting the highlighted owner ends the highlight', async () => {
    const body = { name: 'Ivy Stone', email: 'ivy@example.com', password: 'ivy-password' };
    const owner = await api.call(createOwner, { body: { ...body, storeId: String(ids[2]) } });
    await page.goto(`/admin/store-owners?search=${owner?.id}`);
    await page.getByRole('button', { name: 'Delete Ivy Stone' }).click();
    await page.getByRole('button', { name: 'Delete Owner' }).click();
    await expect(page).toHaveURL('/admin/store-owners');
  });
});

test('a copy is confirmed for 2 s, and a search waits 300 ms after the last key', async ({
  adminPage: page,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.install();
  await page.goto('/admin/platform-admins');
  const copy = page.getByRole('button', { name: 'Copy Admin ID' });
  await copy.waitFor();
  await page.clock.pauseAt(Date.now() + 3_600_000);

  await copy.click();
  await expect(page.getByText('Copied!')).toBeVisible();
  await expect(
    page.getByText(await page.evaluate(() => navigator.clipboard.readText())),
  ).toBeVisible();
  await page.clock.runFor(1999);
  await expect(page.getByText('Copied!')).toBeVisible();
  await page.clock.runFor(1);
  await expect(page.getByText('Copied!')).toBeHidden();

  for (const text of ['no', 'nobody']) {
    await page.getByRole('searchbox').fill(text);
    await page.clock.runFor(299);
  }
  await expect(page).toHaveURL('/admin/platform-admins');
  await page.clock.runFor(1);
  await expect(page).toHaveURL('/admin/platform-admins?q=nobody');
});

test.describe('against a server with only the core calls', () => {
  const stores = Array.from({ length: 20 }, (_, index) => ({
    id: `s${index}`,
    name: `Shop ${index}`,
    subdomain: `Shop_${index}`,
    isActive: index % 4 !== 0,
    pointsPerDollar: '1.50',
    createdAt: new Date(Date.UTC(2026, 0, index + 1)).toISOString(),
  }));
  const ANSWERS: Record<string, unknown> = {
    'GET /stores': stores,
    'GET /stores/s19': { ...stores[19], cloverApiKey: 'clover', ghlApiKey: 'ghl' },
    'GET /store-owners': [
      {
        id: 'o1',
        name: 'Maya Okafor',
        email: 'maya@shop.example',
        storeId: 's0',
        store: stores[0],
      },
    ],
    'GET /platform-admins': ['Ada', 'Ruben'].map((name) => ({
      id: name,
      name,
      email: `${name}@shop.example`,
      role: 'platform_admin',
    })),
    'GET /store-groups': ['East', 'West'].map((name) => ({ id: name, name, stores })),
  };

  test('lists are counted, paged and searched in the browser, and nothing added is sent or shown', async ({
    page,
  }) => {
    const requests = new Set<string>();
    await page.route('**/api/**', (route) => {
      const request = route.request();
      const call = `${request.method()} ${request.url().split('/api')[1]}`;
      requests.add(`${call} ${request.postData() ?? ''}`.trim());
      if (call === 'PATCH /stores/s19')
        return route.fulfill({ status: 400, json: { message: ['Bad Clover key', 'Ignored'] } });
      return route.fulfill(
        call in ANSWERS ? { json: ANSWERS[call] } : { status: 404, json: { message: 'Not Found' } },
      );
    });
    await page.addInitScript(() =>
      Object.assign(localStorage, { token: 'opaque', role: 'platform_admin', isDashboard: 'true' }),
    );

    await page.goto('/admin');
    await expect(page.getByRole('group', { name: 'Total Stores' })).toContainText('2015 active');
    await expect(
      page.getByRole('list', { name: 'Latest Stores' }).getByRole('listitem').first(),
    ).toContainText('Shop 19');
    await expect(page.getByRole('link', { name: 'Audit Log' })).toBeHidden();

    await page.goto('/admin/stores?search=s19');
    await expect(cards(page)).toHaveText(['Shop 18', 'Shop 19']);
    await page.getByRole('button', { name: 'Edit Shop 19' }).click();
    await page.getByLabel('Clover API Key').fill('other');
    await expect(page.getByLabel('Time Zone')).toBeHidden();
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Clover API Key')).toHaveAccessibleDescription('Bad Clover key');

    await page.goto('/admin/store-groups?q=wes');
    await expect(cards(page)).toHaveText(['West']);
    await page.goto('/admin/platform-admins?q=ruben@');
    await expect(cards(page)).toHaveText(['Ruben']);
    await expect(page.getByRole('button', { name: /^Remove|^Change/ })).toHaveCount(0);
    await page.goto('/admin/audit');
    await expect(page.getByText('Oops! Page Not Found')).toBeVisible();

    expect(requests).toEqual(
      new Set(['GET /meta', ...Object.keys(ANSWERS), 'PATCH /stores/s19 {"cloverApiKey":"other"}']),
    );
  });
});

test('a failed search shows no stores, and a failed refresh keeps them', async ({
  adminPage: page,
  shop,
}) => {
  await page.goto('/admin/stores');
  await expect(cards(page).first()).toBeVisible();

  await page.route('**/api/stores?*', (route) => route.fulfill({ status: 500 }));
  await page.getByRole('searchbox').fill(shop.store.name);
  await expect(page.getByRole('alert')).toContainText('No stores found');
  await expect(page.getByRole('list', { name: 'Stores' })).toBeHidden();

  await page.getByRole('searchbox').clear();
  await expect(page.getByText('This may be out of date')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Stores' })).toBeVisible();
});
