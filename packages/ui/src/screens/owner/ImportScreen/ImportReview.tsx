import type { ImportOptions, ImportPreview } from '@regulars/domain/imports';
import { formatPhone } from '@regulars/domain/phone';
import { formatCount, formatNumber } from '@regulars/domain/points';
import { formatDate } from '@regulars/domain/time';
import type { ReactNode } from 'react';
import { Section } from '../../../patterns/Section/Section';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { Text } from '../../../primitives/Text/Text';
import { ColumnChoices } from './ColumnChoices';
import { FileCard } from './FileCard';
import type { ReviewStep } from './import-step';
import * as styles from './ImportScreen.css';
import { ReportFigures } from './ReportFigures';
import { RowNotes } from './RowNotes';

interface ImportReviewProps {
  step: ReviewStep;
  onOptionsChange: (options: ImportOptions) => void;
  onImport: () => void;
  onRestart: () => void;
}

const SAMPLE_COLUMNS: TableColumn<ImportPreview['sample'][number]>[] = [
  { key: 'name', header: 'First few members', isRowHeader: true, cell: ({ name }) => name },
  { key: 'phone', header: 'Phone', isNoWrap: true, cell: ({ phone }) => formatPhone(phone) },
  {
    key: 'birthday',
    header: 'Birthday',
    isNoWrap: true,
    cell: ({ birthday }) => (birthday ? formatDate(birthday) : <Text tone="muted">Not set</Text>),
  },
  {
    key: 'points',
    header: 'Points',
    align: 'end',
    whenStacked: 'aside',
    cell: ({ points }) => formatNumber(points),
  },
];

function startNote({ report }: ImportPreview): string {
  if (!report) return 'The dry run appears once the questions above are answered.';
  return report.imported === 0
    ? 'There is nobody new in this file.'
    : 'No welcome points are given and no texts are sent. You can undo it afterward.';
}

export function ImportReview({
  step,
  onOptionsChange,
  onImport,
  onRestart,
}: ImportReviewProps): ReactNode {
  const { fileName, options, preview, isChecking, error } = step;
  const { report, sample, mapping } = preview;
  const count = report?.imported ?? 0;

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
          <Section
            title="Dry run"
            description="Nothing is saved yet. This is what the import will do."
          >
            <ReportFigures report={report} />
            {count > 0 && mapping.points === undefined && (
              <Banner tone="caution">No points column is chosen, so everyone starts at 0.</Banner>
            )}
            {sample.length > 0 && (
              <Table
                label="The first new members"
                columns={SAMPLE_COLUMNS}
                rows={sample}
                rowKey={({ phone }) => phone}
              />
            )}
          </Section>
          <RowNotes report={report} />
        </>
      )}
      <Card padding="sm" className={styles.startBar}>
        <Inline gap={3} align="center">
          <Text role="status" size="sm" tone="secondary" className={styles.startNote}>
            {isChecking ? 'Checking the file again...' : startNote(preview)}
          </Text>
          <Button
            className={styles.startButton}
            isDisabled={count === 0}
            isPending={isChecking}
            onPress={onImport}
          >
            {count === 0 ? 'Import members' : `Import ${formatCount(count, 'member')}`}
          </Button>
        </Inline>
      </Card>
    </>
  );
}
