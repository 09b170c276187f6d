import {
  MAX_IMPORT_MEGABYTES,
  MAX_IMPORT_ROWS,
  type ImportOptions,
  type ImportRecord,
  type ImportResult,
} from '@regulars/domain/imports';
import { formatCount, formatNumber } from '@regulars/domain/points';
import type { ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Page } from '../../../patterns/Page/Page';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { FileDrop } from '../../../primitives/FileDrop/FileDrop';
import { Inline } from '../../../primitives/Inline/Inline';
import { Progress } from '../../../primitives/Progress/Progress';
import { Text } from '../../../primitives/Text/Text';
import type { PagedList } from '../PagedTable/PagedTable';
import { FileCard } from './FileCard';
import type { ImportStep } from './import-step';
import { ImportHistory } from './ImportHistory';
import { ImportReview } from './ImportReview';
import { ReportFigures } from './ReportFigures';
import { RowNotes } from './RowNotes';

export interface ImportScreenProps {
  step: ImportStep;
  /** Newest first. Keep it fresh while importing: the progress bar follows the running one. */
  history: PagedList<ImportRecord>;
  onChooseFile: (file: File) => void;
  /** Offers to read the members of a connected Square account, in place of a file. */
  onReadSquare?: () => void;
  /** Asks for a new dry run. */
  onOptionsChange: (options: ImportOptions) => void;
  onImport: () => void;
  /** Goes back to choosing a file. */
  onRestart: () => void;
  /** Saves the dry run's `rejectedCsv`. Without it, no download is offered. */
  onDownloadRejected?: () => void;
  onUndo: (importId: string) => Promise<SubmitResult>;
  /** The list of all customers. */
  backHref: string;
  /** The store's. Defaults to this device's. */
  timeZone?: string;
}

/** Brings members in from a file: choose it, check the dry run, import, and undo if need be. */
export function ImportScreen(props: ImportScreenProps): ReactNode {
  const { step, history, backHref, timeZone, onUndo } = props;
  return (
    <Page
      size="sm"
      title="Import customers"
      description="Bring members and their points from Square, Clover, Toast or a spreadsheet. A phone number is all that each row needs."
      back={{ href: backHref, label: 'Manage Customers' }}
    >
      <CurrentStep {...props} />
      {(step.name === 'choose' || step.name === 'done') && (
        <ImportHistory list={history} timeZone={timeZone} onUndo={onUndo} />
      )}
    </Page>
  );
}

function summarize({ imported, updated = 0 }: ImportResult): string {
  return `${formatCount(imported, 'member')} imported${updated > 0 ? `, ${formatNumber(updated)} updated` : ''}`;
}

function CurrentStep({ step, ...props }: ImportScreenProps): ReactNode {
  switch (step.name) {
    case 'choose':
      return (
        <>
          {props.onReadSquare && (
            <Banner
              tone="accent"
              title="Moving from Square Loyalty?"
              action={
                <Button size="sm" onPress={props.onReadSquare}>
                  Read from Square
                </Button>
              }
            >
              We can read its members and their points for you. You see a dry run first.
            </Banner>
          )}
          <FileDrop
            label="Choose a CSV file"
            description={`or an Excel .xlsx, or drop it here. Up to ${MAX_IMPORT_MEGABYTES} MB and ${formatNumber(MAX_IMPORT_ROWS)} rows. You see a dry run first.`}
            accept=".csv,.tsv,.txt,.xlsx,text/csv"
            errorMessage={step.error}
            onSelect={props.onChooseFile}
          />
        </>
      );
    case 'reading':
      return (
        <FileCard fileName={step.fileName}>
          <Progress label="Reading the file" />
        </FileCard>
      );
    case 'review':
      return <ImportReview {...props} step={step} />;
    case 'importing':
      return (
        <FileCard fileName={step.fileName}>
          <ImportProgress history={props.history} />
          <Text as="p" size="sm" tone="secondary">
            Your kiosk and registers keep working meanwhile.
          </Text>
        </FileCard>
      );
    case 'done':
      return (
        <>
          <Banner tone="positive" title={summarize(step.result)}>
            They can check in with their phone number right away.
          </Banner>
          <ReportFigures report={step.result} />
          <Inline gap={2}>
            <Button href={props.backHref}>View customers</Button>
            <Button variant="outline" onPress={props.onRestart}>
              Import another file
            </Button>
          </Inline>
          <RowNotes report={step.result} onDownloadRejected={props.onDownloadRejected} />
        </>
      );
  }
}

function ImportProgress({ history: { rows } }: Pick<ImportScreenProps, 'history'>): ReactNode {
  const latest = rows.status === 'ready' ? rows.data.items[0] : undefined;
  if (latest?.status !== 'running') return <Progress label="Importing" />;
  const done = latest.imported + (latest.updated ?? 0) + latest.skipped + latest.rejected;
  return (
    <Progress
      label="Importing"
      value={done}
      max={latest.rows}
      valueLabel={`${formatNumber(done)} of ${formatCount(latest.rows, 'row')}`}
    />
  );
}
