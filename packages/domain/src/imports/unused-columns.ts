import { quoteCell } from './cells';
import { usedColumns, type ChosenColumns } from './choose-columns';
import { wordsOf } from './columns';

const CONSENT = /^(consent|marketing|opt|optin|opted|(un)?subscri\w+|accepts|sms|texts?)$/;

/** Says what the file holds that the import leaves behind, consent above all. */
export function describeUnusedColumns(
  headings: readonly string[],
  chosen: ChosenColumns,
): string[] {
  const used = usedColumns(chosen);
  const unused = headings.filter((heading, column) => heading && !used.includes(column));
  const isConsent = (heading: string): boolean =>
    wordsOf(heading).some((word) => CONSENT.test(word));
  const consent = unused.filter(isConsent).map(quoteCell).join(', ');
  const others = unused
    .filter((heading) => !isConsent(heading))
    .map(quoteCell)
    .join(', ');
  return [
    consent &&
      `Consent is not imported, so these columns were not used: ${consent}. Members can agree to texts at the kiosk.`,
    others && `Columns not used: ${others}.`,
  ].filter(Boolean);
}
