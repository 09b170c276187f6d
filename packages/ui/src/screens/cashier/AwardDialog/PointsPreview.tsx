import type { AwardPreview } from '@regulars/domain/internal';
import { formatPoints } from '@regulars/domain/points';
import type { ReactNode } from 'react';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './PointsPreview.css';

const DOUBTS = {
  rate: 'An estimate: the store’s rate has not loaded.',
  standing: 'An estimate: their tier, cooldown and any bonus are not known yet.',
};

export function PointsPreview({
  preview: { points, reason, unknown },
}: {
  preview: AwardPreview;
}): ReactNode {
  return (
    <div role="status" aria-label="Points Preview" className={styles.root}>
      <Stack gap={0}>
        <Text weight="semibold">Points Preview</Text>
        <Text size="sm">{reason}</Text>
        {unknown && <Text size="sm">{DOUBTS[unknown]}</Text>}
      </Stack>
      <Text size="2xl" weight="bold" align="end" isTabular className={styles.points}>
        {formatPoints(points)}
      </Text>
    </div>
  );
}
