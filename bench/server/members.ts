import { createHash } from 'node:crypto';

// Member number n is the same person to the SQL that loads them and to the calls that look for them.

const FIRST_NAMES =
  'Ana Ben Cleo Dev Eli Farah Gus Hana Ivan Jo Kai Lena Malik Nina Omar Priya Quinn Rosa Sam Tess Uma Vic Wei Yara Zoe'.split(
    ' ',
  );
const STARTS =
  'Al Ash Bar Bel Black Brad Cal Car Dal Dun East El Fair Fen Gar Glad Hal Hart Iver Jen Kel Kirk Lang Lock Mar Mont New Nor Oak Pem Rad Red San Stan Thorn Tren Under Van West Win'.split(
    ' ',
  );
const ENDINGS =
  'berg bourne bridge brook by combe cott croft dale den er ett field ford gate ham hill holt hurst ing kin land ley low man mere mond more ner ridge rick sen shaw son stead stone ton well wick wood'.split(
    ' ',
  );
const FIRST_PHONE = 2_000_000_000;
/** Coprime with 10,000, so that last digits spread evenly. */
const PHONE_STEP = 7919;

export interface Member {
  id: string;
  name: string;
  phone: string;
}

const cycle = (words: string[], index: number): string =>
  words[Math.floor(index) % words.length] ?? '';
const cycleInSql = (words: string[], index: string): string =>
  `('{${words.join(',')}}'::text[])[1 + ${index} % ${words.length}]`;

export function member(n: number): Member {
  const hash = createHash('md5').update(`member${n}`).digest('hex');
  return {
    id: hash.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
    name: `${cycle(FIRST_NAMES, n)} ${cycle(STARTS, n / 25)}${cycle(ENDINGS, n / 1000 + Math.floor(n / 25))}`,
    phone: `+1${FIRST_PHONE + n * PHONE_STEP}`,
  };
}

export function memberInSql(n: string): Member {
  return {
    id: `md5('member' || (${n}))::uuid`,
    name: `${cycleInSql(FIRST_NAMES, n)} || ' ' || ${cycleInSql(STARTS, `${n} / 25`)} || ${cycleInSql(ENDINGS, `(${n} / 1000 + ${n} / 25)`)}`,
    phone: `'+1' || (${FIRST_PHONE} + ${n}::bigint * ${PHONE_STEP})`,
  };
}

/** Goes through all `count` members before it repeats one, in a scattered order. */
export function everyMember(count: number): () => Member {
  let turn = 0;
  return () => member(((turn++ * 48_271) % count) + 1);
}
