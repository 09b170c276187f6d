import {
  startCloverStandIn,
  type CloverStandIn,
} from '../../../server/src/integrations/clover/stand-in';
import {
  startTwilioStandIn,
  type TwilioStandIn,
} from '../../../server/src/integrations/twilio/stand-in';
import { startServer } from './server';
import { test as base } from './test';

/** For journeys whose server has outside services, all of them stand-ins. */
export const test = base.extend<
  object,
  { standIns: { clover: CloverStandIn; twilio: TwilioStandIn } }
>({
  standIns: [
    async ({ browserName: _ }, provide) => {
      const [clover, twilio] = await Promise.all([startCloverStandIn(), startTwilioStandIn()]);
      await provide({ clover, twilio });
      await Promise.all([clover.close(), twilio.close()]);
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ standIns: { clover, twilio } }, provide) => {
      const server = await startServer({
        CLOVER_BASE_URL: clover.baseUrl,
        CLOVER_POLL_SECONDS: '1',
        TWILIO_BASE_URL: twilio.baseUrl,
        TWILIO_ACCOUNT_SID: twilio.account.accountSid,
        TWILIO_AUTH_TOKEN: twilio.account.authToken,
        TWILIO_FROM: twilio.account.from,
      });
      await provide(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});
