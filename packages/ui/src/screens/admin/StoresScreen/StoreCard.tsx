import type { Store } from '@regulars/domain/stores';
import { Eye, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DescriptionList } from '../../../primitives/DescriptionList/DescriptionList';
import { Link } from '../../../primitives/Link/Link';
import { ownersHref } from '../admin-paths';
import { CardAction } from '../parts/CardAction';
import { IdLine, RecordCard } from '../parts/RecordCard';
import { StatusBadge } from '../parts/StatusBadge';
import { dateOf, figure, smsUsageOf } from '../parts/store-facts';
import type { StoreDialog } from './store-actions';
import * as styles from './StoresScreen.css';

interface StoreCardProps {
  store: Store;
  isHighlighted: boolean;
  onToggle: () => Promise<void>;
  onOpen: (dialog: StoreDialog) => void;
}

export function StoreCard({ store, isHighlighted, onToggle, onOpen }: StoreCardProps): ReactNode {
  return (
    <RecordCard
      name={store.name}
      subtitle={
        (store.locationCount ?? 1) > 1
          ? `${store.subdomain} · 1 of ${store.locationCount} locations`
          : store.subdomain
      }
      shape="square"
      tone={store.isActive ? 'accent' : 'neutral'}
      isHighlighted={isHighlighted}
      isRevealed={isHighlighted}
      badge={<StatusBadge isActive={store.isActive} onToggle={onToggle} />}
      note={<Link href={ownersHref(store.id)}>View Owners</Link>}
      actions={
        <>
          <CardAction
            icon={Eye}
            label={`View details of ${store.name}`}
            onPress={() => onOpen({ kind: 'details', store })}
          />
          <CardAction
            icon={Pencil}
            label={`Edit ${store.name}`}
            onPress={() => onOpen({ kind: 'edit', store })}
          />
          <CardAction
            icon={Trash2}
            label={`Delete ${store.name}`}
            onPress={() => onOpen({ kind: 'delete', store })}
          />
        </>
      }
    >
      <DescriptionList
        layout="grid"
        className={styles.cardFacts}
        items={[
          { label: 'Points per Dollar', value: figure(store.pointsPerDollar) },
          { label: 'Referral Points', value: figure(store.referralPoints) },
          { label: 'SMS Monthly Usage', value: smsUsageOf(store) },
          { label: 'Created', value: dateOf(store.createdAt) },
        ]}
      />
      <IdLine label="Store ID" id={store.id} />
    </RecordCard>
  );
}
