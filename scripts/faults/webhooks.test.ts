import { createWebhook } from '@regulars/domain/contract';
import { expect, onTestFinished, test } from 'vitest';
import { createShop } from '../../apps/portal/e2e/support/shop';
import { startStandIn } from '../../apps/server/src/integrations/stand-in';
import { expectExactly, PATIENTLY, postgres, serve, startRush } from './support';

test('after five kill -9s every award has reached the receiver, and nothing else has', async () => {
  const receiver = await startStandIn(() => ({ body: '' }));
  onTestFinished(() => receiver.close());
  const server = await serve({ ...(await postgres()).settings, WEBHOOK_ALLOW_PRIVATE: 'true' });
  const shop = await createShop(server.url);
  await shop.api.call(createWebhook, {
    body: { url: receiver.baseUrl, events: ['points.changed'] },
  });
  const rush = await startRush(shop);

  for (let kill = 0; kill < 5; kill++) {
    await rush.advance(40);
    await server.restart(undefined, 'SIGKILL');
  }
  await rush.stop();

  await expectExactly(shop, server, rush);
  await expect
    .poll(
      () => new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size,
      PATIENTLY,
    )
    .toBe(rush.acknowledged.length);
});
