import * as calls from '@regulars/domain/contract';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from './platform/clock';
import { handleJob, enqueue, jobType, recurringJob } from './platform/jobs/job';
import { createJobRunner } from './platform/jobs/runner';
import { SYSTEM } from './platform/actor';
import { useTestServer } from './testing';
import { PHONES, useCounters } from './testing/counter';
import { TEST_START } from './testing/test-server';

const server = useTestServer();
const open = useCounters(server);
const setClock = (offset) => server.travelTo(new Date(Date.parse(TEST_START) + offset));

test('a sale under a clock set back lapses nothing', async () => {
  await setClock(-60 * DAY);
  const { join, buy, balance } = await open({ pointsExpiryDays: 30 });
  const ann = await join(PHONES.a);
  await setClock(0);
  await buy(ann, 300);
  await setClock(-50 * DAY);
  await buy(ann, 4);
  await setClock(0);
  await buy(ann, 1);
  expect(await balance(ann)).toBe(305);
});

test('a final statement stays final and unchanged under a clock set back', async () => {
  const { join, buy, owner } = await open();
  const ann = await join(PHONES.a);
  await buy(ann, 300);
  await setClock(20 * DAY);
  const [, june] = await owner.call(calls.listStatements);
  expect(june).toMatchObject({ month: '2026-06', isFinal: true, closing: 300 });

  await setClock(0);
  await buy(ann, 4);
  expect(await owner.call(calls.listStatements)).toMatchObject([
    { month: '2026-07', closing: 304 },
    june,
  ]);
});

test('jobs carry on once a clock that was ahead is put right', async () => {
  const runs = [];
  const once = jobType('test.once');
  const runner = await createJobRunner(server.services, [
    recurringJob('test.recurring', 60, async () => void runs.push('recurring')),
    handleJob(once, async () => void runs.push('once')),
  ]);
  await setClock(8 * HOUR);
  await runner.runDue();
  await server.services.database.inPlatform(SYSTEM, (tx) => enqueue(tx, once, null));

  await setClock(MINUTE);
  await runner.runDue();
  expect(runs).toEqual(['recurring', 'once']);
  await setClock(2 * MINUTE);
  await runner.runDue();
  expect(runs).toEqual(['recurring', 'once', 'recurring']);
});
