import type { Page } from '@regulars/domain/pagination';
import type { Redemption } from '@regulars/domain/redemptions';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Pagination } from '../../../patterns/Pagination/Pagination';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { PendingRedemption, type Decide } from './PendingRedemption';
import * as styles from './PendingRedemptions.css';

export interface PendingRedemptionsProps {
  /** Newest first. */
  redemptions: Loadable<Page<Redemption>>;
  page: number;
  pageSize: number;
  now: Date;
  onPageChange: (page: number) => void;
  onDecide: Decide;
}

export function PendingRedemptions({
  redemptions,
  page,
  pageSize,
  now,
  onPageChange,
  onDecide,
}: PendingRedemptionsProps): ReactNode {
  const total = redemptions.status === 'ready' ? redemptions.data.total : 0;
  return (
    <Section title={total > 0 ? `To Hand Over (${total})` : 'To Hand Over'} className={styles.root}>
      <Card padding="none" className={styles.card}>
        <Loaded value={redemptions} skeleton={null}>
          {({ items }) =>
            items.length === 0 ? (
              <EmptyState
                icon={CheckCheck}
                tone="positive"
                size="sm"
                title="All handed over"
                description="A reward waits here until you confirm or decline it."
                className={styles.empty}
              />
            ) : (
              <ul className={styles.list}>
                {/* Oldest on top, so an arrival never slides another row under a finger. */}
                {items.toReversed().map((redemption) => (
                  <PendingRedemption
                    key={redemption.id}
                    redemption={redemption}
                    now={now}
                    onDecide={onDecide}
                  />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>
      <Pagination
        label="Pending pages"
        page={page}
        pageSize={pageSize}
        total={total}
        onChange={onPageChange}
      />
    </Section>
  );
}
