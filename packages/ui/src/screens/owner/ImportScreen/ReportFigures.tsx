import type { ImportReport } from '@regulars/domain/imports';
import { formatNumber, formatPoints } from '@regulars/domain/points';
import type { ReactNode } from 'react';
import { Card } from '../../../primitives/Card/Card';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text, type TextProps } from '../../../primitives/Text/Text';
import * as styles from './ImportScreen.css';

interface Figure {
  label: string;
  value: number;
  tone?: TextProps['tone'];
}

function reconcile({
  total,
  imported,
  skipped,
  rejected,
}: NonNullable<ImportReport['filePoints']>): string {
  return `${formatPoints(total)} in the file = ${formatNumber(imported)} imported + ${formatNumber(skipped)} skipped + ${formatNumber(rejected)} rejected`;
}

export function ReportFigures({ report }: { report: ImportReport }): ReactNode {
  const { updated = 0, filePoints, notes = [] } = report;
  const figures: Figure[] = [
    { label: 'New members', value: report.imported, tone: 'accent' },
    { label: 'Their points', value: report.points },
    ...(updated > 0 ? [{ label: 'Updated', value: updated }] : []),
    { label: 'Already known', value: report.skipped },
    { label: 'Rejected', value: report.rejected.length, tone: 'critical' },
  ];
  return (
    <Card>
      <Stack gap={4}>
        <dl className={styles.figures}>
          {figures.map(({ label, value, tone }) => (
            <Stack key={label} gap={0}>
              <Text as="dt" size="sm" tone="secondary">
                {label}
              </Text>
              <Text as="dd" size="2xl" weight="bold" tone={value === 0 ? 'muted' : tone} isTabular>
                {formatNumber(value)}
              </Text>
            </Stack>
          ))}
        </dl>
        {(filePoints ?? notes.length > 0) && (
          <Stack gap={2} className={styles.proof}>
            {filePoints && (
              <Text as="p" size="sm" weight="medium">
                {reconcile(filePoints)}
              </Text>
            )}
            {notes.map((note) => (
              <Text key={note} as="p" size="sm" tone="secondary">
                {note}
              </Text>
            ))}
          </Stack>
        )}
      </Stack>
    </Card>
  );
}
