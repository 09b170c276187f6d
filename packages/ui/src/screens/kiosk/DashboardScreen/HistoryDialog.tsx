import { History, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Spinner } from '../../../primitives/Spinner/Spinner';
import { Stack } from '../../../primitives/Stack/Stack';
import { Tabs } from '../../../primitives/Tabs/Tabs';
import { Text } from '../../../primitives/Text/Text';
import type { CustomerHistory, Feed } from './dashboard-props';
import * as styles from './DashboardScreen.css';
import { PointsRow, RedemptionRow } from './HistoryRows';
import { PagedList } from './PagedList';

interface FeedListProps<Item> {
  feed: Feed<Item>;
  empty: ReactNode;
  children: (item: Item) => ReactNode;
}

function FeedList<Item extends { id: string }>({
  feed,
  empty,
  children,
}: FeedListProps<Item>): ReactNode {
  if (feed.list.status === 'loading') {
    return (
      <Stack role="status" align="center" justify="center" className={styles.historyPanel}>
        <Spinner size="lg" tone="accent" />
        <Text tone="secondary">Loading history...</Text>
      </Stack>
    );
  }
  return (
    <Stack gap={3} className={styles.historyPanel}>
      <Loaded value={feed.list} onRetry={feed.onRetry}>
        {(page) =>
          page.items.length === 0 ? (
            empty
          ) : (
            <PagedList {...page} onLoadMore={feed.onLoadMore}>
              {children}
            </PagedList>
          )
        }
      </Loaded>
    </Stack>
  );
}

interface HistoryDialogProps {
  history: CustomerHistory;
  timeZone: string | undefined;
  onClose: () => void;
}

export function HistoryDialog({ history, timeZone, onClose }: HistoryDialogProps): ReactNode {
  const redemptions = (
    <FeedList
      feed={history.redemptions}
      empty={
        <EmptyState
          icon={History}
          title="No redemptions yet"
          description="Start redeeming rewards to see your history here."
        />
      }
    >
      {(item) => <RedemptionRow item={item} timeZone={timeZone} />}
    </FeedList>
  );
  const points = history.points && (
    <FeedList
      feed={history.points}
      empty={
        <EmptyState
          icon={Sparkles}
          title="No points yet"
          description="Check out with a purchase to earn your first."
        />
      }
    >
      {(entry) => <PointsRow entry={entry} timeZone={timeZone} />}
    </FeedList>
  );

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      title="Redemption History"
      description="Track all your reward redemptions"
    >
      {points ? (
        <Tabs
          label="History"
          items={[
            { value: 'redemptions', label: 'Redemptions', content: redemptions },
            { value: 'points', label: 'Points', content: points },
          ]}
        />
      ) : (
        redemptions
      )}
    </Dialog>
  );
}
