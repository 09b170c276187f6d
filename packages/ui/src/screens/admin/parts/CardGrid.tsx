import type { Page } from '@regulars/domain/pagination';
import type { ReactNode } from 'react';
import { Loaded, type LoadedProps } from '../../../patterns/Loaded/Loaded';
import { Pagination } from '../../../patterns/Pagination/Pagination';
import { Card } from '../../../primitives/Card/Card';
import { Grid } from '../../../primitives/Grid/Grid';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';

const LAYOUT = { columns: 3, minColumnWidth: 280 };

interface CardGridProps<Item> extends Pick<
  LoadedProps<Page<Item>>,
  'value' | 'errorTitle' | 'onRetry'
> {
  label: string;
  /** How many placeholder cards to show, each with this many lines. */
  skeleton: { cards: number; lines: number };
  empty: ReactNode;
  page: number;
  pageSize: number;
  onPageChange: (page: number) => void;
  children: (item: Item) => ReactNode;
}

/** One page of cards in each of its states, with the pager. */
export function CardGrid<Item>({
  label,
  skeleton,
  empty,
  page,
  pageSize,
  onPageChange,
  children,
  ...loaded
}: CardGridProps<Item>): ReactNode {
  function turnTo(next: number): void {
    onPageChange(next);
    window.scrollTo({ top: 0 });
  }

  return (
    <Loaded {...loaded} skeleton={<SkeletonCards {...skeleton} />}>
      {({ items, total }) =>
        total === 0 ? (
          <Card>{empty}</Card>
        ) : (
          <>
            <Grid as="ul" aria-label={label} {...LAYOUT}>
              {items.map(children)}
            </Grid>
            <Pagination
              page={page}
              pageSize={pageSize}
              total={total}
              onChange={turnTo}
              hasSummary
            />
          </>
        )
      }
    </Loaded>
  );
}

function SkeletonCards({ cards, lines }: CardGridProps<unknown>['skeleton']): ReactNode {
  return (
    <Grid {...LAYOUT}>
      {Array.from({ length: cards }, (_, card) => (
        <Card key={card} data-skeleton-card>
          <Stack gap={4}>
            <Inline gap={3} isNoWrap>
              <Skeleton variant="circle" height={40} />
              <Skeleton width="55%" />
            </Inline>
            {Array.from({ length: lines }, (_, line) => (
              <Skeleton key={line} width={line % 2 === 0 ? '100%' : '75%'} />
            ))}
          </Stack>
        </Card>
      ))}
    </Grid>
  );
}
