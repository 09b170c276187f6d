import { createCloverClient, type CloverClient } from '../../integrations/clover/client';
import { createHighLevelClient, type HighLevelClient } from '../../integrations/highlevel/client';
import { createTwilioClient, type TwilioClient } from '../../integrations/twilio/client';
import type { Config } from '../../platform/config';
import type { Account } from './setup';

export function cloverClient({ baseUrl, id, key }: Account): CloverClient {
  return createCloverClient({ baseUrl, merchantId: id, token: key });
}

export function highLevelClient({ baseUrl, id, key }: Account): HighLevelClient {
  return createHighLevelClient({ baseUrl, locationId: id, token: key });
}

export function twilioClient({ baseUrl, id, key }: Account, config: Config): TwilioClient {
  const from = config.TWILIO_FROM ?? '';
  return createTwilioClient({ baseUrl, accountSid: id, authToken: key, from });
}

export function checkAccess(account: Account, config: Config): Promise<void> {
  const clients = { clover: cloverClient, highlevel: highLevelClient, twilio: twilioClient };
  return clients[account.service](account, config).checkAccess();
}
