const FIRST_NAMES = 'Amara Ben Chloé Diego Elena Farah Grace Hana Ivan José'.split(' ');
const SYLLABLES = 'ba ck de fi go ha ki lo mu ne or pa ri so tu va wa xi yo zu'.split(' ');

/** Scattered like real numbers, and different for every member. */
const phoneOf = (index: number): string =>
  String(2_000_000_000 + ((index * 48_271_003) % 7_999_999_993));

function surnameOf(index: number): string {
  const digits = ((index * 7919) % SYLLABLES.length ** 4)
    .toString(SYLLABLES.length)
    .padStart(4, '0');
  return digits.replace(/./g, (digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)] ?? '');
}

export const ROWS = 100_000;

export function importRows(count = ROWS): string[][] {
  return Array.from({ length: count }, (_, index) => {
    const day = `${1 + (index % 12)}/${1 + (index % 28)}`;
    const name = `${FIRST_NAMES[index % FIRST_NAMES.length] ?? ''} ${surnameOf(index)}`;
    return [
      name,
      phoneOf(index),
      String(1 + (index % 900)),
      `${day}/${1950 + (index % 55)}`,
      `${day}/2024`,
    ];
  });
}

export function importFile(rows = importRows(), moreHeadings = ''): string {
  return [
    `Name,Phone,Points,Birthday,Last visit${moreHeadings}`,
    ...rows.map((row) => row.join()),
  ].join('\n');
}
