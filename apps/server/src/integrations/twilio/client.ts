import * as z from 'zod/mini';
import { createHttp, type Endpoint } from '../http';
import { ServiceError } from '../service-error';
import type { SendResult } from '../text-delivery';
import { rejectionFor } from './outcomes';

/** Twilio would otherwise keep trying for ten hours, long past the permitted ones. */
const VALIDITY_SECONDS = 3600;

const errorReplySchema = z.object({ code: z.coerce.string() });

export interface TwilioAccount extends Endpoint {
  accountSid: string;
  authToken: string;
  /** A phone number, or the id of a Messaging Service. */
  from: string;
}

export interface TwilioClient {
  checkAccess(): Promise<void>;
  sendText(text: { to: string; body: string; statusCallback?: string }): Promise<SendResult>;
}

export function createTwilioClient(account: TwilioAccount): TwilioClient {
  const { accountSid, authToken, from, ...endpoint } = account;
  const credentials = Buffer.from(`${accountSid}:${authToken}`).toString('base64');
  const http = createHttp({
    ...endpoint,
    service: 'Twilio',
    headers: { authorization: `Basic ${credentials}` },
    accountId: accountSid,
    requestsPerSecond: 10,
  });
  const root = `/2010-04-01/Accounts/${encodeURIComponent(accountSid)}`;

  return {
    async checkAccess() {
      await http({ path: `${root}.json`, reply: z.object({ sid: z.string() }) });
    },

    async sendText({ to, body, statusCallback }) {
      const form = new URLSearchParams({
        To: to,
        Body: body,
        [from.startsWith('MG') ? 'MessagingServiceSid' : 'From']: from,
        ValidityPeriod: String(VALIDITY_SECONDS),
        ...(statusCallback && { StatusCallback: statusCallback }),
      });
      try {
        const reply = z.object({ sid: z.string() });
        const { sid } = await http({ path: `${root}/Messages.json`, body: form, reply });
        return { providerId: sid };
      } catch (error) {
        if (!(error instanceof ServiceError && error.kind === 'refused')) throw error;
        const code = z.safeParse(errorReplySchema, error.details.reply).data?.code;
        return { rejection: rejectionFor(code) };
      }
    },
  };
}
