import { describe, expect, test } from 'vitest';
import { guardRedirect, loginFailureMessage, loginOutcome, rootRedirect, type RouteGuard } from '.';

const admin = { role: 'platform_admin', isDashboard: true } as const;
const owner = { role: 'store_owner', isDashboard: true } as const;
const kiosk = { role: 'store_owner', isDashboard: false } as const;
const cashier = { role: 'cashier', isDashboard: true } as const;

test.each([
  [admin, '/admin/dashboard'],
  [{ ...admin, isDashboard: false }, '/auth/login'],
  [owner, '/owner/dashboard'],
  [kiosk, '/customer/entry'],
  [cashier, '/cashier/dashboard'],
  [{ role: 'customer', isDashboard: true } as const, '/auth/login'],
  [undefined, '/auth/login'],
])('the root sends %j to %s', (session, path) => expect(rootRedirect(session)).toBe(path));

describe('guards', () => {
  const guards: Record<string, RouteGuard> = {
    '/admin': { allowedRoles: ['admin'], requireDashboard: true },
    '/owner': { allowedRoles: ['store_owner'], requireDashboard: true },
    '/cashier/orders': { allowedRoles: ['cashier'], requireDashboard: true },
    '/customer': { allowedRoles: ['store_owner'], requireCustomerAccess: true },
  };

  test.each([
    [admin, '/admin', undefined],
    [owner, '/admin', '/unauthorized'],
    [kiosk, '/owner', '/customer/entry'],
    [owner, '/customer', '/owner/dashboard'],
    [kiosk, '/customer', undefined],
    [{ ...cashier, isDashboard: false }, '/cashier/orders', '/unauthorized'],
    [undefined, '/cashier/orders', '/auth/cashier'],
    [undefined, '/owner', '/auth/login'],
  ])('%j at %s goes to %s', (session, path, redirect) => {
    expect(guardRedirect(session, guards[path], path)).toBe(redirect);
  });
});

describe('signing in', () => {
  test.each([
    ['store', kiosk],
    ['dashboard', owner],
    ['dashboard', admin],
    ['cashier', cashier],
  ] as const)('the %s page admits %j', (page, session) => {
    expect(loginOutcome(page, session.role)).toEqual({ ok: true, session });
  });

  test.each([
    ['store', 'platform_admin', 'Admin Dashboard login page'],
    ['dashboard', 'customer', 'Customer accounts cannot access the admin portal.'],
    ['cashier', 'store_owner', 'Invalid credentials or insufficient permissions'],
    ['store', 'cashier', 'Invalid credentials or insufficient permissions'],
  ] as const)('the %s page refuses a %s', (page, role, message) => {
    expect(loginOutcome(page, role)).toEqual({
      ok: false,
      message: expect.stringContaining(message),
    });
  });

  test.each([
    ['store', 401, 'Invalid email or password'],
    ['cashier', 403, 'Account is not active or has been suspended'],
    ['dashboard', 403, 'Access denied. This account does not have admin privileges.'],
    ['store', 404, 'Account not found'],
    ['store', 429, 'Too many login attempts. Please try again later'],
    ['store', 500, 'An error occurred during login'],
    ['store', undefined, 'Network error. Please check your connection'],
  ] as const)('on the %s page, status %s reads %j', (page, status, message) => {
    expect(loginFailureMessage(page, status)).toBe(message);
  });
});
