import type { ImportReport } from '@regulars/domain/imports';
import type { ReactNode } from 'react';
import { useStaffFormat } from '../../../loyalty/use-staff-format';
import {
  ownerImportMessages,
  type OwnerImportTexts,
} from '../../../messages/en/staff/owner-import';
import { useMessages } from '../../../messages/use-messages';
import { Card } from '../../../primitives/Card/Card';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text, type TextProps } from '../../../primitives/Text/Text';
import * as styles from './ImportScreen.css';

interface Figure {
  label: string;
  value: number;
  tone?: TextProps['tone'];
}

function reconcile(
  { total, imported, skipped, rejected }: NonNullable<ImportReport['filePoints']>,
  texts: OwnerImportTexts,
): string {
  return texts.reconciliation({ total, imported, skipped, rejected });
}

export function ReportFigures({ report }: { report: ImportReport }): ReactNode {
  const texts = useMessages(ownerImportMessages);
  const format = useStaffFormat();
  const { updated = 0, filePoints, notes = [] } = report;
  const figures: Figure[] = [
    { label: texts.newMembers, value: report.imported, tone: 'accent' },
    { label: texts.theirPoints, value: report.points },
    ...(updated > 0 ? [{ label: texts.updated, value: updated }] : []),
    { label: texts.alreadyKnown, value: report.skipped },
    { label: texts.rejected, value: report.rejected.length, tone: 'critical' },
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
                {format.number(value)}
              </Text>
            </Stack>
          ))}
        </dl>
        {(filePoints ?? notes.length > 0) && (
          <Stack gap={2} className={styles.proof}>
            {filePoints && (
              <Text as="p" size="sm" weight="medium">
                {reconcile(filePoints, texts)}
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
