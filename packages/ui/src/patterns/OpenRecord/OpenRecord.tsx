import { useState, type ReactNode } from 'react';
import { openRecordMessages } from '../../messages/en/open-record';
import { useMessages, type Texts } from '../../messages/use-messages';
import { Banner } from '../../primitives/Banner/Banner';
import { Button } from '../../primitives/Button/Button';
import { RecordNoticeContext, type RecordNotice } from './record-notice';

/** What a dialog shows of its record, or relies on: the value as people read it, by its label. */
export type Facts = Record<string, string | null | undefined>;

export interface OpenRecordProps<Item extends { id: string }> {
  /** The record that the dialog was opened on. Only its first value counts. */
  record: Item;
  /** The record as it is now: `null` once it is gone, `undefined` while that is not known. */
  latest: Item | null | undefined;
  /** A change of any of these is announced. */
  facts?: (record: Item) => Facts;
  /** Says what became of a record that is gone, such as "This reward was archived." */
  goneMessage?: string;
  /**
   * For a dialog whose outcome depends on the facts. It keeps showing the record that was seen, and
   * cannot be confirmed until the person takes the change in. Otherwise it follows the record.
   */
  isHeld?: boolean;
  /** A `FormDialog` or a `ConfirmDialog`, at any depth. */
  children: (record: Item) => ReactNode;
}

const NO_FACTS = (): Facts => ({});

function describeChanges(
  seen: Facts,
  latest: Facts,
  texts: Texts<typeof openRecordMessages>,
): string {
  const shown = (value: Facts[string]): string => (value ? `“${value}”` : texts.nothing);
  return Object.keys(latest)
    .filter((label) => shown(seen[label]) !== shown(latest[label]))
    .map((label) => texts.change({ label, from: shown(seen[label]), to: shown(latest[label]) }))
    .join(' ');
}

/** The news may arrive while a long form is scrolled to its end. */
function reveal(banner: HTMLDivElement | null): void {
  banner?.scrollIntoView({ block: 'nearest' });
}

/** Ties a dialog to one record from opening to closing, and has it say when that record changes. */
export function OpenRecord<Item extends { id: string }>({
  record,
  latest,
  facts = NO_FACTS,
  goneMessage,
  isHeld = false,
  children,
}: OpenRecordProps<Item>): ReactNode {
  const texts = useMessages(openRecordMessages);
  const [seen, setSeen] = useState(record);
  const current = latest === undefined ? seen : latest;

  if (current?.id !== seen.id) {
    const banner = (
      <Banner ref={reveal} tone="caution" title={texts.gone}>
        {goneMessage}
      </Banner>
    );
    return (
      <RecordNoticeContext value={{ banner, isBlocked: true }}>
        {children(seen)}
      </RecordNoticeContext>
    );
  }

  const changes = describeChanges(facts(seen), facts(current), texts);
  const isBlocked = isHeld && changes !== '';
  const notice: RecordNotice = {
    isBlocked,
    banner: changes && (
      <Banner
        ref={reveal}
        tone="caution"
        title={texts.changed}
        action={
          isHeld && (
            <Button variant="outline" tone="caution" size="sm" onPress={() => setSeen(current)}>
              {texts.showLatest}
            </Button>
          )
        }
      >
        {changes}
      </Banner>
    ),
  };
  return (
    <RecordNoticeContext value={notice}>{children(isBlocked ? seen : current)}</RecordNoticeContext>
  );
}

/** The `latest` of a record in a list that holds them all, so that a missing one is gone. */
export function latestIn<Item extends { id: string }>(
  all: readonly Item[] | undefined,
  { id }: { id: string },
): Item | null | undefined {
  return all && (all.find((item) => item.id === id) ?? null);
}
