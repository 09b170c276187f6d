import * as calls from '@regulars/domain/contract';
import { expect, test } from 'vitest';
import { TEST_START, useTestServer } from '../testing';
import { findDiscrepancies } from '../testing/books';
import { seedDemo } from '.';

const server = useTestServer();

test(
  'the demo adds up, uses only fictional phones, and its sign-ins work',
  { timeout: 180_000 },
  async () => {
    const { services, clock, anonymous } = server;
    const signIns = await seedDemo({ ...services, demo: { signIns: [], mail: [] } }, clock);
    expect(clock.now()).toEqual(new Date(TEST_START));
    expect(await findDiscrepancies(services)).toEqual([]);

    const { unscoped } = services.database;
    const customers = await unscoped.selectFrom('customers').select('phone').execute();
    expect(customers.length).toBeGreaterThan(250);
    expect(customers.filter(({ phone }) => phone && !/^\+1\d{3}55501\d\d$/.test(phone))).toEqual(
      [],
    );

    expect(signIns).toHaveLength(10);
    for (const { email, password, role } of signIns) {
      const answer = await anonymous.call(calls.login, { body: { email, password } });
      expect(answer.role).toBe(role);
    }
  },
);
