import * as calls from '@regulars/domain/contract';
import { route, type Route } from '../../platform/http/route';
import { hashPassword } from '../../platform/passwords';
import { listAdmins, removeAdmin } from './admin-service';
import { deleteOwner, listOwners, readOwner, readPlacedOwner, updateOwner } from './owner-service';
import { createAccount, presentAccount, resetPassword } from './service';

const DONE = { success: true } as const;

export const accountRoutes: Route[] = [
  route(calls.listAdmins, ({ query, page, inPlatform }) =>
    inPlatform((tx) => listAdmins(tx, page, query.search)),
  ),

  route(calls.createAdmin, async ({ body, inPlatform }) => {
    const passwordHash = await hashPassword(body.password);
    const admin = { ...body, role: 'platform_admin', storeId: null, passwordHash } as const;
    return inPlatform(async (tx) => presentAccount(await createAccount(tx, admin)));
  }),

  route(calls.resetAdminPassword, async ({ params, body, inPlatform }) => {
    const passwordHash = await hashPassword(body.password);
    await inPlatform((tx) => resetPassword(tx, 'platform_admin', params.id, passwordHash));
    return DONE;
  }),

  route(calls.deleteAdmin, async ({ params, inPlatform }) => {
    await inPlatform((tx) => removeAdmin(tx, params.id));
    return DONE;
  }),

  route(calls.listOwners, ({ page, inPlatform }) => inPlatform((tx) => listOwners(tx, page))),

  route(calls.listOwnersOfStore, ({ params, page, inPlatform }) =>
    inPlatform((tx) => listOwners(tx, page, params.storeId)),
  ),

  route(calls.getOwner, ({ params, inPlatform }) => inPlatform((tx) => readOwner(tx, params.id))),

  route(calls.createOwner, async ({ body, inPlatform }) => {
    const passwordHash = await hashPassword(body.password);
    return inPlatform(async (tx) => {
      const { id } = await createAccount(tx, { ...body, role: 'store_owner', passwordHash });
      return readPlacedOwner(tx, id);
    });
  }),

  route(calls.updateOwner, ({ params, body, inPlatform }) =>
    inPlatform((tx) => updateOwner(tx, params.id, body)),
  ),

  route(calls.resetOwnerPassword, async ({ params, body, inPlatform }) => {
    const passwordHash = await hashPassword(body.password);
    await inPlatform((tx) => resetPassword(tx, 'store_owner', params.id, passwordHash));
    return DONE;
  }),

  route(calls.deleteOwner, async ({ params, inPlatform }) => {
    await inPlatform((tx) => deleteOwner(tx, params.id));
    return DONE;
  }),
];
