import { describe, expect, test } from 'vitest';
import { useTestServer } from './testing';
import { findBreaks } from './testing/contract-breaks';
import { FORMAT_VERSIONS, readReleaseFile } from './testing/releases';

const server = useTestServer();
const released = (version = '1') => JSON.parse(readReleaseFile(version, 'openapi.json.gz'));

test.each(FORMAT_VERSIONS)('programs written against release %s keep working', async (version) => {
  const current = (await server.app.inject('/api/openapi.json')).json();
  expect(findBreaks(released(version), current)).toEqual([]);
});

describe('the comparison', () => {
  const json = ({ content }) => content['application/json'].schema;
  const award = ({ paths }) => paths['/store-orders/manual'].post;
  const entry = ({ paths }) => json(paths['/store/customers/{id}/ledger'].get.responses[200]).items;

  test.each([
    ['is gone', ({ paths }) => delete paths['/store-orders/manual']],
    ['refuses cashier', (api) => (award(api).description = 'Callers: owner.')],
    [
      'request.checkoutId is gone',
      (api) => delete json(award(api).requestBody).properties.checkoutId,
    ],
    ['request.phone may be left out', (api) => json(award(api).requestBody).required.push('phone')],
    ['answer[].points is gone', (api) => delete entry(api).properties.points],
    [
      'answer[].points cannot be read as string',
      (api) => (entry(api).properties.points.type = 'string'),
    ],
    ['answer[].kind may be "gift"', (api) => entry(api).properties.kind.enum.push('gift')],
  ])('notices: %s', (expected, change) => {
    const changed = released();
    change(changed);
    expect(findBreaks(released(), changed)).toEqual([expect.stringContaining(expected)]);
  });

  test('allows new optional fields', () => {
    const changed = released();
    json(award(changed).requestBody).properties.note = { type: 'string' };
    entry(changed).properties.note = { type: 'string' };
    expect(findBreaks(released(), changed)).toEqual([]);
  });
});
