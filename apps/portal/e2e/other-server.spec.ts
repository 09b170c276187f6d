import { startOtherServer } from './other-server/other-server';
import { PASSWORD } from './other-server/records';
import { button, card, choose, figure, fill, finish, press, toasts } from './support/controls';
import { balance, enterPhone } from './support/kiosk';
import { signIn, submitLogin } from './support/sign-in';
import { expect, test as base } from './support/test';
import { awardForm, checkoutPrompt, typeAmount, waitingList } from './support/till';

const test = base.extend({
  other: [
    async ({ browserName: _ }, provide) => {
      const other = await startOtherServer();
      await provide(other);
      await other.stop();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  baseURL: ({ other }, provide) => provide(other.portalUrl),
});

test.afterEach(({ other }) => {
  expect(other.strangers.splice(0), 'what the portal sent beyond the core calls').toEqual([]);
});

const account = (role) => ({ email: `${role}@other.example`, password: PASSWORD });
const goTo = (page, name) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

test('the kiosk, the till and the owner work on the core calls alone', async ({ openDevice }) => {
  const kiosk = await signIn(await openDevice(), 'store', account('owner'));
  const till = await signIn(await openDevice(), 'cashier', account('cashier'));

  await test.step('a 404 is a new customer, who is offered no texts', async () => {
    await enterPhone(kiosk, '2025550101');
    await button(kiosk, 'Terms & Conditions').click();
    await expect(kiosk.getByRole('dialog')).toContainText('30 days');
    await button(kiosk, 'Close').click();
    await kiosk.getByLabel('Your Name *').fill('Ana Ruiz');
    await kiosk.getByLabel('Birthday (Optional)').fill('1990-03-01');
    await expect(kiosk.getByRole('checkbox')).toHaveCount(0);
    await button(kiosk, 'Save').click();
    await button(kiosk, 'Checkout').click();
    await expect(toasts(kiosk)).toContainText('See you at the register');
    await button(kiosk, 'Continue Shopping').click();
  });

  await test.step('polling brings the checkout to the till', async () => {
    await expect(checkoutPrompt(till)).toContainText('Ana Ruiz');
    await button(till, 'Enter Amount').click();
    await expect(awardForm(till)).toContainText('2 points per $1');
    await typeAmount(till, '31.25');
    await expect(
      till.getByText(
        'Successfully awarded 62 points to Ana Ruiz! (Plus 3 referral bonus points awarded to their referrer!)',
      ),
    ).toBeVisible();
  });

  await test.step('the customer redeems a reward and a promotion', async () => {
    await expect(balance(kiosk)).toContainText('62');
    await button(kiosk, 'Promotions').click();
    await button(kiosk, 'Redeem').click();
    await button(kiosk, 'Confirm Redemption').click();
    await expect(kiosk.getByRole('article', { name: 'Soup Week' })).toContainText('Redeemed');
    await button(kiosk, 'Close dialog').click();
    await button(kiosk, 'View Rewards').click();
    await button(kiosk, 'Pickle Jar').click();
    await button(kiosk, 'Confirm Redemption').click();
    await expect(balance(kiosk)).toContainText('22');
    await button(kiosk, 'History').click();
    await expect(kiosk.getByRole('dialog').getByRole('listitem')).toHaveText([
      /Pickle Jar/,
      /Soup Week/,
    ]);
    await expect(kiosk.getByRole('tab')).toHaveCount(0);
  });

  await test.step('the till has its wall and orders, and nothing added', async () => {
    await expect(till.getByRole('article', { name: 'Latest Redemption' })).toContainText(
      'Pickle Jar',
    );
    await expect(till.getByText('Harbor Deli')).toBeVisible();
    await expect(waitingList(till).or(till.getByText('To Hand Over'))).toHaveCount(0);
    await goTo(till, 'Orders');
    await expect(till.getByRole('row', { name: /Ana Ruiz/ })).toContainText('$31.25');
    await button(till, 'Next').click();
    await expect(till.getByText('Showing 11 to 12 of 12 results')).toBeVisible();

    await button(till, 'Award Points Manually').click();
    await till.keyboard.type('2025550199\n');
    await expect(till.getByRole('alert')).toContainText('Customer not found.');
    await expect(till.getByRole('button', { name: /Enroll/ })).toHaveCount(0);
  });

  await test.step('the owner reads the figures and manages the redemptions', async () => {
    const owner = await signIn(await openDevice(), 'dashboard', account('owner'));
    await expect(owner.getByRole('heading', { name: 'Welcome back, Rosa Vega!' })).toBeVisible();
    await expect(owner.getByText('20,410')).toBeVisible();
    await expect(figure(owner, 'Total Customers')).toContainText('318');
    await expect(owner.getByRole('link', { name: /Statement/ })).toHaveCount(0);
    await expect(owner.getByText(/Trends|Statements|Get ready/)).toHaveCount(0);
    await owner.getByRole('link', { name: 'View Activities' }).click();
    await expect(owner).toHaveURL('/owner/activities');
    await goTo(owner, 'Rewards');
    await expect(owner.getByText('Not available with your provider')).toBeVisible();
    await goTo(owner, 'Profile');
    await expect(owner.getByText(account('owner').email)).toBeVisible();
    for (const name of [
      'Rewards',
      'Promotions',
      'SMS Management',
      'Manage Customers',
      'Profile',
      'Activities',
    ]) {
      await goTo(owner, name);
      await expect(owner.getByRole('heading', { level: 1, name })).toBeVisible();
      await expect(owner.getByRole('alert')).toHaveCount(0);
    }

    const row = (name) => owner.getByRole('row', { name: new RegExp(name) });
    await expect(row('Soup Week')).toBeVisible();
    await expect(owner.getByRole('searchbox')).toHaveCount(0);
    await owner.getByRole('radio', { name: /^Pending/ }).click();
    await expect(row('Soup Week')).toBeHidden();
    await row('Pickle Jar').getByRole('button', { name: 'Complete' }).click();
    await expect(row('Pickle Jar')).toBeHidden();
    await expect(owner.getByText('No redemptions match')).toBeVisible();
    await owner.getByRole('radio', { name: /^All/ }).click();
    await choose(row('Pickle Jar'), 'Edit');
    await owner.getByRole('combobox', { name: 'Status' }).click();
    await owner.getByRole('option', { name: /^Pending/ }).click();
    await finish(owner, 'Update', { 'Order ID (Optional)': 'A-17' });
    await press(owner, 'Cancel');
    await expect(row('Pickle Jar')).toContainText('Cancelled');
    for (const name of ['Pickle Jar', 'Soup Week']) {
      await choose(row(name), 'Delete');
      await finish(owner, 'Delete');
      await expect(row(name)).toBeHidden();
    }
  });
});

test('the management portal works on the core calls alone', async ({ page }) => {
  const newPassword = {
    'New Password': 'a-new-password',
    'Confirm New Password': 'a-new-password',
  };

  await page.goto('/auth/dashboard');
  await submitLogin(page, account('customer'));
  await expect(page.getByRole('alert')).toContainText(
    'Customer accounts cannot access the admin portal.',
  );
  await submitLogin(page, account('admin'));
  await expect(figure(page, 'Total Stores')).toContainText('1 active');

  await goTo(page, 'Stores');
  await press(page, 'Add Store');
  await fill(page, {
    'Store Name': 'Pier Two',
    Subdomain: 'harbor',
    'Clover API Key': 'c',
    'GHL API Key': 'g',
  });
  await press(page, 'Create Store');
  await expect(page.getByLabel('Subdomain')).toHaveAccessibleDescription(
    /^subdomain must be unique Letters/,
  );
  await finish(page, 'Create Store', { Subdomain: 'pier' });
  await press(page, 'Edit Harbor Deli');
  await finish(page, 'Save Changes', { 'Store Name': 'Harbor Delicatessen' });
  await card(page, 'Pier Two').getByRole('button', { name: 'Active', exact: true }).click();
  await page.getByRole('radio', { name: 'Inactive' }).click();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText(['Pier Two']);

  await goTo(page, 'Owners');
  await press(page, 'Transfer Rosa Vega');
  await page.keyboard.type('pier');
  await page.getByRole('option', { name: 'Pier Two' }).click();
  await finish(page, 'Transfer');
  await expect(card(page, 'Rosa Vega')).toContainText('Pier Two');
  await press(page, 'Reset password of Rosa Vega');
  await finish(page, 'Reset Password', newPassword);
  await press(page, 'Delete Rosa Vega');
  await finish(page, 'Delete Owner');
  await expect(page.getByText('No store owners found')).toBeVisible();

  await goTo(page, 'Groups');
  await press(page, 'Add Group');
  await press(page, 'Select All');
  await finish(page, 'Create Group', { 'Group Name': 'Waterfront' });
  await expect(card(page, 'Waterfront')).toContainText('2 stores');

  await goTo(page, 'Platform Admins');
  await press(page, 'Add Administrator');
  await finish(page, 'Create Administrator', {
    Name: 'Jo Baker',
    Email: 'jo@other.example',
    Password: PASSWORD,
  });
  await press(page, 'Reset password of Jo Baker');
  await finish(page, 'Reset Password', newPassword);

  await goTo(page, 'Stores');
  await press(page, 'Delete Pier Two');
  await finish(page, 'Delete Store');
  await expect(card(page, 'Pier Two')).toBeHidden();

  await press(page, 'Logout');
  await finish(page, 'Logout');
  await expect(page).toHaveURL('/auth/dashboard');
});
