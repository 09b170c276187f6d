import {
  DEFAULT_POINTS_PER_DOLLAR,
  formatEarnRate,
  formatPoints,
  previewPoints,
} from '@regulars/domain/points';
import type { ReactNode } from 'react';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './PointsPreview.css';

interface PointsPreviewProps {
  amount: string;
  pointsPerDollar: number | undefined;
  multiplier: number;
}

export function PointsPreview({
  amount,
  pointsPerDollar,
  multiplier,
}: PointsPreviewProps): ReactNode {
  const rate = pointsPerDollar ?? DEFAULT_POINTS_PER_DOLLAR;
  return (
    <div role="status" aria-label="Points Preview" className={styles.root}>
      <Stack gap={0}>
        <Text weight="semibold">Points Preview</Text>
        <Text size="sm">
          {formatEarnRate(rate)}
          {multiplier !== 1 && `, with a ${multiplier}x promotion`}
        </Text>
        {pointsPerDollar === undefined && (
          <Text size="sm">An estimate: the store’s rate has not loaded.</Text>
        )}
      </Stack>
      <Text size="2xl" weight="bold" align="end" isTabular>
        {formatPoints(previewPoints(amount, rate, multiplier))}
      </Text>
    </div>
  );
}
