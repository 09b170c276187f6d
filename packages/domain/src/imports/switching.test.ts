import { describe, expect, test } from 'vitest';
import { createRowReader, layOut, toSheet, type ImportOptions } from '.';
import { describeUnusedColumns } from './unused-columns';

const TODAY = '2026-12-01';
const [A, B, C] = ['202-555-0101', '202-555-0102', '202-555-0103'];

/** Cells are divided by "¦", so that they may hold any real separator. */
function read(lines: string[], options: ImportOptions = {}) {
  const sheet = toSheet(lines.map((line, index) => ({ row: index + 1, cells: line.split('¦') })));
  const layout = layOut(sheet, options, TODAY);
  const [first] = sheet.rows.map(createRowReader(sheet, layout, TODAY));
  return {
    questions: layout.questions,
    notes: describeUnusedColumns(sheet.headings, layout),
    ...first,
  };
}

describe('the balance', () => {
  test.each([
    ['Stamp_Balance¦Cash_Balance', '7¦3.50', 7],
    ['starsBalance¦Lifetime Stars', '7¦90', 7],
    ['Accepts Email Marketing¦Total Spent¦Zip¦Customer ID', 'yes¦84.50¦20001¦417', 0],
    ['Appointments Note¦Reward Tier', 'Tuesdays¦Gold', 0],
  ])('needs no question under %s', (headings, cells, points) => {
    expect(read([`Phone¦${headings}`, `${A}¦${cells}`])).toMatchObject({
      questions: [],
      member: { points },
    });
  });

  test.each(['Beans', 'Punches', 'Store Credit', 'Visits', 'Card Balance'])(
    'is asked for when %s holds numbers',
    (heading) => {
      expect(read([`Phone¦${heading}`, `${A}¦7`]).questions).toMatchObject([
        { option: 'pointsColumn', message: expect.stringContaining(heading) },
      ]);
    },
  );

  test.each([
    ['Rewards Balance ($)', '8', {}, 120],
    ['Balance', '$8.20', {}, 123],
    ['Balance', '8.20', {}, 123],
    ['Cash_Balance', '8,20 €', { pointsColumn: '2' }, 123],
  ])('under %s, %s needs a rate', (heading, cell, options, points) => {
    const lines = [`Phone¦${heading}`, `${A}¦${cell}`];
    expect(read(lines, options).questions).toMatchObject([{ needsRate: true }]);
    expect(read(lines, { ...options, pointsPerDollar: 15 })).toMatchObject({
      questions: [],
      member: { points },
      warnings: [],
    });
  });

  test.each(['60.75', '60,5'])('%s is rounded down, with a note', (cell) => {
    expect(read(['Phone¦Points', `${A}¦${cell}`])).toMatchObject({
      member: { points: 60 },
      warnings: [expect.stringContaining('rounded down to 60')],
    });
  });
});

test.each([
  ['Member #¦First Name¦Last Name', '417¦Ada¦Obi', {}, 'Ada Obi'],
  ['Member¦First Name¦Last Name', 'M-417¦Ada¦Obi', {}, 'Ada Obi'],
  ['Name¦Surname', 'Annika¦Ann', {}, 'Annika Ann'],
  ['Name¦Surname', 'Yang¦Yang', {}, 'Yang Yang'],
  ['Name¦Surname', 'Obi, Ada¦Obi', {}, 'Obi, Ada'],
  ['Name¦Surname', 'Ada¦Obi', { firstNameColumn: 'Name' }, 'Ada Obi'],
  ['Name¦Nickname¦Surname', 'Adaeze Obi¦Ada¦Obi', { firstNameColumn: 'Nickname' }, 'Ada Obi'],
])('the name under %s holding %s, given %j', (headings, cells, options, name) => {
  expect(
    read([`Phone¦${headings}`, `${A}¦${cells}`], { pointsColumn: 'none', ...options }),
  ).toMatchObject({ member: { name }, warnings: [] });
});

test.each([
  ['Phone¦Mobile', `${B}¦${A}`, 0],
  ['Home Phone¦Cell Phone¦Work Phone', `${A}¦¦${B}`, 0],
  ['Mobile¦Phone', `555-01¦${A}`, 1],
  ['Phone 1 - Type¦Phone 1 - Value¦Phone 2 - Type¦Phone 2 - Value', `Work¦${B}¦Mobile¦${A}`, 0],
  ['Phone¦SMS¦Fax', `${A}¦yes¦${B}`, 0],
  ['Phone', `\u202D${A}\u202C`, 0],
  ['Phone', `${A} (cell)`, 0],
  ['Phone', `${A} x12`, 1],
  ['Phone', `${A} ::: ${B}`, 1],
  ['Phone', `${A}\n${B}`, 1],
  ['Phone', `Home: ${B}; Cell: ${A} or ${C}`, 1],
])('the phone under %s holding %j', (headings, cells, noteCount) => {
  expect(read([headings, cells])).toMatchObject({
    questions: [],
    member: { phone: '+12025550101' },
    warnings: { length: noteCount },
  });
});

test('a foreign number is never cut down to ten digits', () => {
  expect(read(['Phone', '+52 555 123 4567'])).toMatchObject({
    reason: expect.stringContaining('not a 10-digit'),
  });
});

test('says which columns went unused, consent first', () => {
  expect(read(['Email¦Phone¦Accepts SMS Marketing', `a@example.com¦${A}¦yes`]).notes).toEqual([
    expect.stringMatching(/^Consent is not imported.*"Accepts SMS Marketing"/),
    'Columns not used: "Email".',
  ]);
});
