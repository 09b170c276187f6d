import { History, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { kioskHistoryMessages } from '../../../messages/en/kiosk-history';
import { useMessages } from '../../../messages/use-messages';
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
  const texts = useMessages(kioskHistoryMessages);
  if (feed.list.status === 'loading') {
    return (
      <Stack role="status" align="center" justify="center" className={styles.historyPanel}>
        <Spinner size="lg" tone="accent" />
        <Text tone="secondary">{texts.loading}</Text>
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
  const texts = useMessages(kioskHistoryMessages);
  const redemptions = (
    <FeedList
      feed={history.redemptions}
      empty={
        <EmptyState
          icon={History}
          title={texts.noRedemptions}
          description={texts.noRedemptionsHint}
        />
      }
    >
      {(item) => <RedemptionRow item={item} timeZone={timeZone} />}
    </FeedList>
  );
  const points = history.points && (
    <FeedList
      feed={history.points}
      empty={<EmptyState icon={Sparkles} title={texts.noPoints} description={texts.noPointsHint} />}
    >
      {(entry) => <PointsRow entry={entry} timeZone={timeZone} />}
    </FeedList>
  );

  return (
    <Dialog isOpen onOpenChange={onClose} title={texts.title} description={texts.description}>
      {points ? (
        <Tabs
          label={texts.tabs}
          items={[
            { value: 'redemptions', label: texts.redemptionsTab, content: redemptions },
            { value: 'points', label: texts.pointsTab, content: points },
          ]}
        />
      ) : (
        redemptions
      )}
    </Dialog>
  );
}
