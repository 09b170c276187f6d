export const IMPORT_FIELDS = [
  'phone',
  'name',
  'firstName',
  'lastName',
  'points',
  'birthday',
  'lastVisit',
] as const;

export type ImportField = (typeof IMPORT_FIELDS)[number];

/** The position of each field's column, counted from 0. */
export type ColumnMapping = Partial<Record<ImportField, number>>;

/** The likeliest spelling comes first. Nothing else is read, emails and marketing flags included. */
const ALIASES: Record<ImportField, RegExp[]> = {
  phone: [
    /^(mobile|cell|cellular)(phone)?(number|num|no)?$/,
    /^(primary|main|contact)?(phone|telephone|tel|telefono)(number|num|no|1|1value)?$/,
    /^(contactnumber|homephone|sms|smsnumber|celular)$/,
  ],
  name: [/^(full|display|contact)?name$/, /^(customer|member|guest|client|nombre)$/],
  firstName: [/^(first|given|fore|f)name$/, /^first$/],
  lastName: [/^(last|family|sur|l)name$/, /^(last|apellidos?)$/],
  points: [
    /^(current|available)?(loyalty|rewards?)?(points?|pts)(balance|available)$/,
    /^(current|available)(loyalty|rewards?)?(points|pts)$/,
    /^(loyalty|rewards?)?(points?|pts|puntos)$/,
    /^(current|loyalty|rewards?)?balance$/,
  ],
  birthday: [/^(birthday|birthdate|dateofbirth|dob|bday|born)$/],
  lastVisit: [/^last(visit|visited|seen)(date|at|on)?$/],
};

function headingKey(heading: string): string {
  return heading
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .replace(/^(customer|member|guest|client)(?=.)/, '');
}

/** Ignores a trailing hint about the format, as in "Birthday (MM/DD/YYYY)" or "Phone (required)". */
function withoutHint(heading: string): string {
  return heading.replace(/[([](?:[dmy/.\- ]+|optional|required|mobile|cell|pts)[)\]]\s*$/i, '');
}

export function isSameHeading(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** The columns with the likeliest spelling of `field`. More than one means a repeated heading. */
export function columnsNamed(field: ImportField, headings: readonly string[]): number[] {
  const keys = headings.map((heading) => headingKey(withoutHint(heading)));
  const alias = ALIASES[field].find((pattern) => keys.some((key) => pattern.test(key)));
  return alias ? keys.flatMap((key, column) => (alias.test(key) ? [column] : [])) : [];
}

export function guessMapping(headings: readonly string[]): ColumnMapping {
  const mapping: ColumnMapping = {};
  for (const field of IMPORT_FIELDS) {
    const [column, rival] = columnsNamed(field, headings);
    const isDisputed = field === 'points' && rival !== undefined;
    if (column !== undefined && !isDisputed) mapping[field] = column;
  }
  return mapping;
}

/** A column such as "Total Points", which may be a balance or everything ever earned. */
export function doubtfulPointsColumn(headings: readonly string[]): number | undefined {
  const column = headings
    .map(headingKey)
    .findIndex(
      (key) =>
        /(?<!ap)point|pts|stars|stamps/.test(key) &&
        !/lifetime|earned|redeemed|spent|expir/.test(key),
    );
  return column === -1 ? undefined : column;
}
