import { createCloverClient } from '../../integrations/clover/client';
import { createHighLevelClient, type HighLevelClient } from '../../integrations/highlevel/client';
import type { RegisterClient } from '../../integrations/register';
import { createSquareClient } from '../../integrations/square/client';
import { createTwilioClient, type TwilioClient } from '../../integrations/twilio/client';
import type { Config } from '../../platform/config';
import type { Services } from '../../platform/services';
import type { Account } from './setup';
import { accessToken } from './token-service';

export async function registerClient(
  services: Services,
  account: Account,
): Promise<RegisterClient> {
  const { service, baseUrl, id } = account;
  const token = await accessToken(services, account);
  return service === 'square'
    ? createSquareClient({ baseUrl, locationId: id, token })
    : createCloverClient({ baseUrl, merchantId: id, token });
}

export function highLevelClient({ baseUrl, id, key }: Account): HighLevelClient {
  return createHighLevelClient({ baseUrl, locationId: id, token: key });
}

export function twilioClient({ baseUrl, id, key }: Account, config: Config): TwilioClient {
  const from = config.TWILIO_FROM ?? '';
  return createTwilioClient({ baseUrl, accountSid: id, authToken: key, from });
}

export async function checkAccess(services: Services, account: Account): Promise<void> {
  if (account.service === 'twilio') return twilioClient(account, services.config).checkAccess();
  if (account.service === 'highlevel') return highLevelClient(account).checkAccess();
  return (await registerClient(services, account)).checkAccess();
}
