import type { ImportOptions, ImportPreview } from '@regulars/domain/imports';
import type { ReactNode } from 'react';
import {
  ownerImportMessages,
  type OwnerImportTexts,
} from '../../../messages/en/staff/owner-import';
import { useMessages } from '../../../messages/use-messages';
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

function startLabel(added: number, updated: number, texts: OwnerImportTexts): string {
  if (updated === 0) return added === 0 ? texts.importMembers : texts.importCount({ added });
  return added === 0 ? texts.updateMembers({ updated }) : texts.importAndUpdate({ added, updated });
}

function startNote({ report }: ImportPreview, texts: OwnerImportTexts): string {
  if (!report) return texts.dryRunWaiting;
  return report.imported === 0 && !report.updated ? texts.nobodyNew : texts.startNote;
}

export function ImportReview({
  step,
  onOptionsChange,
  onImport,
  onRestart,
  onDownloadRejected,
}: ImportReviewProps): ReactNode {
  const texts = useMessages(ownerImportMessages);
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
            {texts.changeFile}
          </Button>
        }
      />
      {error && <Banner tone="critical">{error}</Banner>}
      <Section title={texts.checkTheColumns} description={texts.checkTheColumnsDescription}>
        <ColumnChoices preview={preview} options={options} onChange={onOptionsChange} />
      </Section>
      {report && (
        <>
          {report.skipped + updated > 0 && (
            <KnownMembers options={options} onChange={onOptionsChange} />
          )}
          <Section title={texts.dryRun} description={texts.dryRunDescription}>
            <ReportFigures report={report} />
            {count > 0 && mapping.points === undefined && (
              <Banner tone="caution">{texts.noPointsColumn}</Banner>
            )}
          </Section>
          <SavedMembers members={members} total={count + updated} />
          <RowNotes report={report} onDownloadRejected={onDownloadRejected} />
        </>
      )}
      <Card padding="sm" className={styles.startBar}>
        <Inline gap={3} align="center">
          <Text role="status" size="sm" tone="secondary" className={styles.startNote}>
            {isChecking ? texts.checkingTheFileAgain : startNote(preview, texts)}
          </Text>
          <Button
            className={styles.startButton}
            isDisabled={count + updated === 0}
            isPending={isChecking}
            onPress={onImport}
          >
            {startLabel(count, updated, texts)}
          </Button>
        </Inline>
      </Card>
    </>
  );
}
