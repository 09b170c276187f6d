import type { ImportOptions, ImportPreview } from '@regulars/domain/imports';
import { formatCount, formatNumber } from '@regulars/domain/points';
import type { ReactNode } from 'react';
import { Section } from '../../../patterns/Section/Section';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import { ColumnChoices } from './ColumnChoices';
import { FileCard } from './FileCard';
import type { ReviewStep } from './import-step';
import * as styles from './ImportScreen.css';
import { KnownMembers } from './KnownMembers';
import { ReportFigures } from './ReportFigures';
import { RowNotes } from './RowNotes';
import { SavedMembers } from './SavedMembers';

interface ImportReviewProps {
  step: ReviewStep;
  onOptionsChange: (options: ImportOptions) => void;
  onImport: () => void;
  onRestart: () => void;
  onDownloadRejected?: () => void;
}

function startLabel(added: number, updated: number): string {
  if (updated === 0)
    return added === 0 ? 'Import members' : `Import ${formatCount(added, 'member')}`;
  return added === 0
    ? `Update ${formatCount(updated, 'member')}`
    : `Import ${formatNumber(added)} and update ${formatNumber(updated)}`;
}

function startNote({ report }: ImportPreview): string {
  if (!report) return 'The dry run appears once the questions above are answered.';
  return report.imported === 0 && !report.updated
    ? 'There is nobody new in this file.'
    : 'No welcome points are given and no texts are sent. You can undo it afterward.';
}

export function ImportReview({
  step,
  onOptionsChange,
  onImport,
  onRestart,
  onDownloadRejected,
}: ImportReviewProps): ReactNode {
  const { fileName, options, preview, isChecking, error } = step;
  const { report, sample, members = sample, mapping } = preview;
  const count = report?.imported ?? 0;
  const updated = report?.updated ?? 0;

  return (
    <>
      <FileCard
        fileName={fileName}
        action={
          <Button variant="outline" size="sm" onPress={onRestart}>
            Change file
          </Button>
        }
      />
      {error && <Banner tone="critical">{error}</Banner>}
      <Section
        title="Check the columns"
        description="We matched what we could. Other columns, such as emails, are never stored."
      >
        <ColumnChoices preview={preview} options={options} onChange={onOptionsChange} />
      </Section>
      {report && (
        <>
          {report.skipped + updated > 0 && (
            <KnownMembers options={options} onChange={onOptionsChange} />
          )}
          <Section
            title="Dry run"
            description="Nothing is saved yet. This is what the import will do."
          >
            <ReportFigures report={report} />
            {count > 0 && mapping.points === undefined && (
              <Banner tone="caution">No points column is chosen, so everyone starts at 0.</Banner>
            )}
          </Section>
          <SavedMembers members={members} total={count + updated} />
          <RowNotes report={report} onDownloadRejected={onDownloadRejected} />
        </>
      )}
      <Card padding="sm" className={styles.startBar}>
        <Inline gap={3} align="center">
          <Text role="status" size="sm" tone="secondary" className={styles.startNote}>
            {isChecking ? 'Checking the file again...' : startNote(preview)}
          </Text>
          <Button
            className={styles.startButton}
            isDisabled={count + updated === 0}
            isPending={isChecking}
            onPress={onImport}
          >
            {startLabel(count, updated)}
          </Button>
        </Inline>
      </Card>
    </>
  );
}
