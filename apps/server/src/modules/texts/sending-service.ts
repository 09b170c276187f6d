import { heldUntil } from '@regulars/domain/texts';
import { ServiceError } from '../../integrations/service-error';
import { OPTED_OUT, type SendResult } from '../../integrations/text-delivery';
import { SYSTEM } from '../../platform/actor';
import { after, MINUTE } from '../../platform/clock';
import type { StoreTransaction } from '../../platform/database/transaction';
import { enqueue, RetryLater } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import {
  checkAccess,
  highLevelClient,
  recordFailure,
  recordSuccess,
  storesDueForRetry,
  twilioClient,
  workWith,
  type Link,
} from '../connections';
import { syncMember } from './highlevel/contact-service';
import { selectBusyStores } from './outbox-queries';
import * as outbox from './outbox-service';
import { providerOf } from './provider';

/** A job ends after this many, so that one large campaign does not hold a worker for long. */
const TEXTS_PER_RUN = 50;

export const TWILIO_STATUS_PATH = '/webhooks/twilio/status';

interface Sender {
  provider: 'highlevel' | 'twilio';
  /** Whatever must happen first. Nothing has gone out if this fails. */
  prepare(text: outbox.OutgoingText): Promise<() => Promise<SendResult>>;
}

export function scheduleSending({ database }: Services): Promise<void> {
  return database.inPlatform(SYSTEM, async (tx) => {
    for (const { storeId, timezone, hasAnswers } of await selectBusyStores(tx.db)) {
      const mayGo = hasAnswers || !heldUntil(tx.now, timezone);
      if (mayGo) await enqueue(tx, outbox.sendTextsJob, { storeId }, { key: storeId });
    }
    // Twilio is never polled, so nothing else would notice that it is back.
    for (const storeId of await storesDueForRetry(tx, 'twilio')) {
      await enqueue(tx, outbox.sendTextsJob, { storeId }, { key: storeId });
    }
  });
}

export async function sendWaitingTexts(services: Services, storeId: string): Promise<void> {
  const provider = await services.database.inStore(storeId, SYSTEM, async (tx) => {
    await outbox.tidyOutbox(tx);
    return providerOf(services, tx.store);
  });
  if (provider === 'demo') await services.database.inStore(storeId, SYSTEM, fillDemoOutbox);
  else if (provider) {
    await workWith(services, { storeId, service: provider }, async (link) => {
      // A text whose answer is lost cannot be tried again, so none is risked on a failing service.
      if (link.connection.state === 'failing') await checkAccess(link.account, services.config);
      const sender = provider === 'twilio' ? twilioSender(services, link) : highLevelSender(link);
      await sendBatch(link, sender);
    });
  }
}

export async function fillDemoOutbox(tx: StoreTransaction): Promise<void> {
  for (let text; (text = await outbox.claimNext(tx, 'demo'));) {
    await outbox.markAccepted(tx, text.id, { status: 'demo' });
  }
}

async function sendBatch(link: Link, sender: Sender): Promise<void> {
  for (let count = 0; count < TEXTS_PER_RUN; count += 1) {
    const text = await link.inStore((tx) => outbox.claimNext(tx, sender.provider));
    if (!text) {
      // It has just answered the check for access, and there is no text left to try.
      if (link.connection.state === 'failing') await link.inStore((tx) => recordSuccess(tx, link));
      return;
    }
    const result = await attempt(link, sender, text);
    if (!(await link.inStore((tx) => settle(tx, link, text.id, result)))) return;
  }
  throw new RetryLater(0);
}

async function attempt(link: Link, sender: Sender, text: outbox.OutgoingText): Promise<SendResult> {
  const send = await sender.prepare(text).catch(async (error: unknown) => {
    await link.inStore((tx) => outbox.returnToQueue(tx, text.id));
    throw error;
  });
  return send().catch(async (error: unknown) => {
    const stayedHome = error instanceof ServiceError && !error.mayHaveActed;
    await link.inStore((tx) =>
      (stayedHome ? outbox.returnToQueue : outbox.markMaybeSent)(tx, text.id),
    );
    throw error;
  });
}

/** Records the result, and says whether it is worth going on to the next text. */
async function settle(
  tx: StoreTransaction,
  link: Link,
  id: string,
  result: SendResult,
): Promise<boolean> {
  if ('providerId' in result) {
    const checkAt = link.account.service === 'highlevel' ? after(tx.now, MINUTE) : null;
    await outbox.markAccepted(tx, id, { status: 'sent', providerId: result.providerId, checkAt });
  } else if (result.rejection.cause === 'sender') {
    await outbox.returnToQueue(tx, id);
    await recordFailure(tx, link, result.rejection.detail);
    return false;
  } else await outbox.markRejected(tx, id, result.rejection);
  await recordSuccess(tx, link);
  return true;
}

function twilioSender({ config }: Services, link: Link): Sender {
  const client = twilioClient(link.account, config);
  return {
    provider: 'twilio',
    prepare({ id, body, to }) {
      // Our own id lets a report find its text even if it overtakes, or replaces, Twilio's answer.
      const statusCallback =
        config.PUBLIC_URL && `${config.PUBLIC_URL}/api${TWILIO_STATUS_PATH}?text=${id}`;
      return Promise.resolve(() => client.sendText({ to: to.phone, body, statusCallback }));
    },
  };
}

function highLevelSender(link: Link): Sender {
  const client = highLevelClient(link.account);
  return {
    provider: 'highlevel',
    async prepare({ body, to }) {
      const contact = await syncMember(link, client, to);
      if (contact && !contact.isBlocked) return () => client.sendText(contact.id, body);
      const unknown = { cause: 'other', detail: 'HighLevel refused this contact.' } as const;
      return () => Promise.resolve({ rejection: contact ? OPTED_OUT : unknown });
    },
  };
}
