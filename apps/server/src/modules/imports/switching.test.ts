import * as calls from '@regulars/domain/contract';
import { MAX_WORKBOOK_MEGABYTES } from '@regulars/domain/imports';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { useTestServer } from '../../testing';
import { PHONES, useCounters } from '../../testing/counter';

const server = useTestServer();
const openCounter = useCounters(server);

const run = ({ owner }, body, query?, options?) =>
  owner.call(calls.importMembers, { body, query }, options);
const membersOf = ({ owner }) => owner.call(calls.listMembers, { query: { sort: 'name' } });
const balancesOf = async (counter) =>
  (await membersOf(counter)).map(({ name, pointsBalance }) => `${name} ${pointsBalance}`);
const undo = ({ owner }, id) => owner.call(calls.undoImport, { params: { id } });

const PEOPLE = `Name,Phone\nAda,${PHONES.a}\nBo,${PHONES.b}`;
const BALANCES = `Phone,Points\n${PHONES.a},120\n${PHONES.b},45\n${PHONES.c},300`;

describe('a second file', () => {
  test('names the rows that it skips, and accounts for their points', async () => {
    const counter = await openCounter();
    await run(counter, PEOPLE);
    expect(await run(counter, `${BALANCES}\n555,7`)).toMatchObject({
      skippedRows: [{ row: 2 }, { row: 3, reason: 'This customer is already a member' }],
      filePoints: { total: 472, imported: 300, skipped: 165, rejected: 7 },
    });
  });

  test.each(['add', 'set'])(
    'with %s does what its dry run says, once, and can be undone',
    async (knownMembers) => {
      const counter = await openCounter();
      const people = await run(counter, PEOPLE);
      const dryRun = await run(counter, BALANCES, { knownMembers, dryRun: true });
      const result = await run(counter, BALANCES, { knownMembers });
      expect(dryRun).toEqual({ ...result, importId: null });
      expect(result).toMatchObject({ imported: 1, updated: 2, updatedPoints: 165, skipped: 0 });

      await counter.buy((await membersOf(counter))[0], 5);
      const corrected = `${BALANCES}\n2025550109,1`.replaceAll(',', ';');
      const again = await run(counter, corrected, { knownMembers });
      expect(again).toMatchObject({ imported: 1, updated: 0, skipped: 3 });
      expect(await balancesOf(counter)).toEqual([
        'Ada 125',
        'Bo 45',
        'Member 0103 300',
        'Member 0109 1',
      ]);

      expect(await undo(counter, people.importId)).toMatchObject({ removed: 0 });
      await undo(counter, result.importId);
      await undo(counter, result.importId);
      expect(await balancesOf(counter)).toEqual(['Ada 5', 'Bo 0', 'Member 0109 1']);
      expect(await run(counter, BALANCES, { knownMembers })).toMatchObject({ updated: 2 });
    },
  );

  test('sent twice at once adds once', async () => {
    const counter = await openCounter();
    await run(counter, PEOPLE);
    await Promise.all([1, 2].map(() => run(counter, BALANCES, { knownMembers: 'add' })));
    expect(await balancesOf(counter)).toEqual(['Ada 120', 'Bo 45', 'Member 0103 300']);
  });

  test('sets no balance from an empty cell', async () => {
    const counter = await openCounter();
    await run(counter, BALANCES);
    await run(counter, `Phone,Points\n${PHONES.a},\n${PHONES.b},0`, { knownMembers: 'set' });
    expect((await membersOf(counter)).map(({ pointsBalance }) => pointsBalance)).toEqual([
      120, 0, 300,
    ]);
  });

  test('is undone through a merge, and leaves nobody in debt', async () => {
    const counter = await openCounter();
    await run(counter, PEOPLE);
    const { importId } = await run(counter, BALANCES, { knownMembers: 'add' });
    const [ada, bo] = await membersOf(counter);
    await counter.owner.call(calls.mergeMembers, {
      params: { id: ada.id },
      body: { sourceId: bo.id },
    });
    await counter.owner.call(calls.adjustPoints, {
      params: { id: ada.id },
      body: { points: -20, reason: 'A latte' },
    });
    await undo(counter, importId);
    expect(await balancesOf(counter)).toEqual(['Ada 0']);
  });

  test('fills only what is blank, and an undo spares what was edited since', async () => {
    const counter = await openCounter();
    await counter.join(PHONES.c, { name: 'Cy' });
    await run(counter, BALANCES);
    const file = `Name,Phone,Birthday\nAda,${PHONES.a},--07-19\nBo,${PHONES.b},\nOther,${PHONES.c},`;
    const { importId, updated } = await run(counter, file, { fillBlanks: true });
    const [ada, bo, cy] = await membersOf(counter);
    expect([updated, ada.birthday, bo.name, cy.name]).toEqual([2, '1604-07-19', 'Bo', 'Cy']);

    server.clock.advance(1000);
    await counter.owner.call(calls.updateMember, {
      params: { id: ada.id },
      body: { name: 'Ada Obi', birthday: ada.birthday },
    });
    await undo(counter, importId);
    expect(await balancesOf(counter)).toEqual(['Ada Obi 120', 'Cy 0', 'Member 0102 45']);
  });
});

test('a key that is sent again while its import runs gets the same answer', async () => {
  const counter = await openCounter();
  const file = ['Phone', ...Array.from({ length: 1200 }, (_, index) => 2_125_550_000 + index)].join(
    '\n',
  );
  const [one, other] = await Promise.all(
    [1, 2].map(() => run(counter, file, {}, { idempotencyKey: 'k' })),
  );
  expect(other).toEqual(one);
  expect(await counter.owner.call(calls.listImports)).toMatchObject([{ imported: 1200 }]);
});

test('one clear date far down the file settles the order at its top', async () => {
  const { owner } = await openCounter();
  const rows = Array.from({ length: 1500 }, (_, index) => `${2_125_550_000 + index},03/04/1990`);
  const body = ['Phone,DOB', ...rows, `${PHONES.a},25/12/1985`].join('\n');
  const { members } = await owner.call(calls.previewImport, { body });
  expect([members.length, members[0].birthday]).toEqual([1501, '1990-04-03']);
});

test('the rejected rows can be corrected and sent again as they are downloaded', async () => {
  const counter = await openCounter();
  const body = `Name,Phone,Points\nAda,${PHONES.a},1\n=Bo,555-0102,"1,250"`;
  const { rejectedCsv } = await counter.owner.call(calls.previewImport, { body });
  expect(rejectedCsv).toContain(`is not a 10-digit phone number",'=Bo,555-0102,`);
  await run(counter, rejectedCsv.replace(',555-0102', ',202-555-0102'));
  expect(await balancesOf(counter)).toEqual(['=Bo 1250']);
});

test.each([
  ['an older Mac', Buffer.from('Name,Phone\rRen\x8ee,2025550101', 'latin1')],
  [
    'two encodings',
    Buffer.concat([
      Buffer.from('Name,Phone\nRenée,2025550101\n'),
      Buffer.from('Zo\xeb,2025550102', 'latin1'),
    ]),
  ],
])('a file from %s is never garbled in silence', async (_, body) => {
  const { notes, warnings } = await run(await openCounter(), body, { dryRun: true });
  expect([...notes, ...warnings.map(({ reason }) => reason)].join()).toContain('encoding');
});

describe('a workbook', () => {
  const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const workbook = (rows: string) =>
    Buffer.from(
      zipSync({
        'xl/workbook.xml': strToU8(
          `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="Members" sheetId="1" r:id="a"/></sheets></workbook>`,
        ),
        'xl/_rels/workbook.xml.rels': strToU8(
          `<Relationships><Relationship Id="a" Type="${RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
        ),
        'xl/worksheets/sheet1.xml': strToU8(
          `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
        ),
      }),
    );
  const rowOf = (row: number, ...cells) =>
    `<row r="${row}">${cells.map((value, column) => `<c r="${'ABCD'[column]}${row}" ${typeof value === 'number' ? `><v>${value}</v>` : `t="inlineStr"><is><t>${value}</t></is>`}</c>`).join('')}</row>`;

  test('imports as its CSV would', async () => {
    const { owner } = await openCounter();
    const preview = (body) => owner.call(calls.previewImport, { body });
    const fromWorkbook = await preview(
      workbook(
        rowOf(2, 'Name', 'Phone', 'Points', 'DOB') +
          rowOf(3, 'Zoë, Jr', 2025550101, 1250, 32957) +
          rowOf(5, 'Bo', 'none', 4),
      ),
    );
    expect(fromWorkbook).toEqual(
      await preview('\nName,Phone,Points,DOB\n"Zoë, Jr",2025550101,1250,32957\n\nBo,none,4,'),
    );
    expect(fromWorkbook.report).toMatchObject({ points: 1250, rejected: [{ row: 5 }] });
  });

  test('with a cell in its far corner is refused, and the server carries on', async () => {
    const { owner } = await openCounter();
    const body = workbook(
      `${rowOf(1, 'Phone')}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`,
    );
    expect(await owner.send(calls.previewImport, { body })).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('too far apart') },
    });
  });

  test('is refused when it unpacks past the limit', async () => {
    const { owner } = await openCounter();
    const body = workbook(' '.repeat(MAX_WORKBOOK_MEGABYTES * 1024 * 1024));
    expect(await owner.send(calls.previewImport, { body })).toMatchObject({
      status: 413,
      body: { message: expect.stringContaining('unpacks to more than') },
    });
  });
});

test('every row ends as imported, skipped or rejected, and no value changes without a note', async () => {
  const counter = await openCounter();
  await counter.join(PHONES.a);
  const row = fc.record({
    name: fc.constantFrom('Ada', 'Obi, Bo', 'Al "Red"', 'Two\nlines', 'x'.repeat(300)),
    phone: fc.constantFrom(
      ...Object.values(PHONES),
      '2025550107',
      '2025550108 / 2025550109',
      '',
      '555',
    ),
    points: fc.constantFrom('', '0', '45', '-3', '60.75', '$5', 'lots'),
    birthday: fc.constantFrom('', '1990-03-25', '1900-01-01', 'soon'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 8 }), async (rows) => {
      const body = stringify(rows, { header: true });
      const { report, members } = await counter.owner.call(calls.previewImport, { body });
      const ends = [...members, ...report.skippedRows, ...report.rejected].map((end) => end.row);
      expect(ends.sort((one, other) => one - other)).toEqual(rows.map((_, index) => index + 2));
      const { total, imported, skipped, rejected } = report.filePoints;
      expect(total).toBe(
        rows.reduce((sum, { points }) => sum + (Math.floor(Number(points)) || 0), 0),
      );
      expect(imported + skipped + rejected).toBe(total);

      for (const member of members) {
        const written = rows[member.row - 2];
        const changes = [
          member.name !== written.name.replace('\n', ' '),
          member.phone.slice(-10) !== written.phone.replace('+1', ''),
          member.points !== Number(written.points),
          (member.birthday ?? '') !== written.birthday,
        ];
        expect(report.warnings.filter((note) => note.row === member.row)).toHaveLength(
          changes.filter(Boolean).length,
        );
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});
