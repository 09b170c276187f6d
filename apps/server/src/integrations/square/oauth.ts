import * as z from 'zod/mini';
import type { AppSettings, Grant, OAuthApp } from '../register';
import { squareHttp } from './http';

const SCOPE =
  'MERCHANT_PROFILE_READ PAYMENTS_READ ORDERS_READ CUSTOMERS_READ ITEMS_READ LOYALTY_READ';
/** A token lasts 30 days, which leaves three weeks to get through an outage. */
const RENEW_AFTER_MS = 7 * 86_400_000;
const reply = z.object({ access_token: z.string(), refresh_token: z.string() });

export function squareApp({ baseUrl, appId, appSecret }: AppSettings): OAuthApp {
  async function ask(fields: object, now: Date): Promise<Grant> {
    const body = { client_id: appId, client_secret: appSecret, ...fields };
    const answer = await squareHttp(baseUrl, appId)({ path: '/oauth2/token', body, reply });
    return {
      tokens: { access: answer.access_token, refresh: answer.refresh_token },
      renewAt: new Date(now.getTime() + RENEW_AFTER_MS),
    };
  }

  return {
    // Square returns to the address that is registered with the app.
    consentUrl: (_, state) =>
      `${baseUrl}/oauth2/authorize?${new URLSearchParams({ client_id: appId, scope: SCOPE, state, session: 'false' }).toString()}`,
    exchange: (code, now) => ask({ grant_type: 'authorization_code', code }, now),
    renew: ({ refresh }, now) => ask({ grant_type: 'refresh_token', refresh_token: refresh }, now),
  };
}

export async function listSquareLocations(
  baseUrl: string,
  token: string,
): Promise<{ id: string; name: string }[]> {
  const location = z.object({
    id: z.string(),
    name: z._default(z.string(), 'Unnamed'),
    status: z.nullish(z.string()),
  });
  const { locations } = await squareHttp(
    baseUrl,
    'locations',
    token,
  )({ path: '/v2/locations', reply: z.object({ locations: z._default(z.array(location), []) }) });
  return locations
    .filter(({ status }) => status !== 'INACTIVE')
    .map(({ id, name }) => ({ id, name }));
}
