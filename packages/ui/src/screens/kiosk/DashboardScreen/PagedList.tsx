import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { kioskOffersMessages } from '../../../messages/en/kiosk-offers';
import { useMessages } from '../../../messages/use-messages';
import { Inline } from '../../../primitives/Inline/Inline';
import { Spinner } from '../../../primitives/Spinner/Spinner';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { useScrollPaging } from './use-scroll-paging';

interface PagedListProps<Item> {
  items: Item[];
  /** How many there are in all, when `items` is only the start. */
  total?: number;
  onLoadMore?: () => void;
  className?: string;
  children: (item: Item) => ReactNode;
}

/** A list in a dialog that grows as it is scrolled. */
export function PagedList<Item extends { id: string }>({
  items,
  total = items.length,
  onLoadMore,
  className,
  children,
}: PagedListProps<Item>): ReactNode {
  const texts = useMessages(kioskOffersMessages);
  const { listRef, shownCount, hasMore } = useScrollPaging(items.length);
  const needsMore = !hasMore && items.length < total;
  const loadMore = useEffectEvent(() => onLoadMore?.());

  useEffect(() => {
    if (needsMore) loadMore();
  }, [needsMore]);

  return (
    <Stack ref={listRef} gap={3} className={className}>
      <Stack as="ul" gap={3}>
        {items.slice(0, shownCount).map((item) => (
          <li key={item.id}>{children(item)}</li>
        ))}
      </Stack>
      {(hasMore || needsMore) && (
        <Inline justify="center">
          <Spinner size="sm" tone="muted" />
          <Text size="sm" tone="secondary">
            {texts.loadingMore}
          </Text>
        </Inline>
      )}
    </Stack>
  );
}
