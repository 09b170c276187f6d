import { changePassword, getMe, login, logout } from '@regulars/domain/contract';
import { route, type Route } from '../../../platform/http/route';
import { recurringJob, type JobHandler } from '../../../platform/jobs/job';
import { changeOwnPassword, signIn } from './service';
import { endSession, forgetExpired } from './session-service';

export const sessionRoutes: Route[] = [
  route(login, async ({ services, body, query, request }) => {
    const signedIn = await signIn(services, {
      ...body,
      wantsKiosk: query.mode === 'kiosk',
      address: request.ip,
      userAgent: request.headers['user-agent'],
    });
    return { success: true, ...signedIn };
  }),

  route(logout, async ({ session, inPlatform }) => {
    await inPlatform((tx) => endSession(tx, session.id));
    return { success: true as const };
  }),

  route(changePassword, async ({ services, session, actor, body, request }) => {
    await changeOwnPassword(services, { ...body, session, actor, address: request.ip });
    return { success: true as const };
  }),

  route(getMe, ({ session, store }) => ({ ...session.account, storeId: store.id, store })),
];

export const sessionJobs: JobHandler[] = [recurringJob('auth.forget-expired', 3600, forgetExpired)];
