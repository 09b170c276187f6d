import type { ImportReport } from '@regulars/domain/imports';
import { formatNumber } from '@regulars/domain/points';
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

export function ReportFigures({ report }: { report: ImportReport }): ReactNode {
  const figures: Figure[] = [
    { label: 'New members', value: report.imported, tone: 'accent' },
    { label: 'Their points', value: report.points },
    { label: 'Already known', value: report.skipped },
    { label: 'Rejected', value: report.rejected.length, tone: 'critical' },
  ];
  return (
    <Card>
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
    </Card>
  );
}
