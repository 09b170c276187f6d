import type { Store } from '@regulars/domain/stores';
import type { ReactNode } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { DescriptionList } from '../../../primitives/DescriptionList/DescriptionList';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Text } from '../../../primitives/Text/Text';
import { storeHref } from '../admin-paths';
import { StatusBadge } from '../parts/StatusBadge';
import { dateFacts, figure, NOT_SET, referralFacts } from '../parts/store-facts';

export function StoreSummaryDialog({
  store,
  onClose,
}: {
  store: Store;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      title="Store Details"
      description={store.name}
      footer={
        <>
          <Button variant="outline" onPress={onClose}>
            Close
          </Button>
          <Button href={storeHref(store.id)}>Manage Store</Button>
        </>
      }
    >
      <DescriptionList
        items={[
          {
            label: 'Store ID',
            value: (
              <Text isMono size="sm">
                {store.id}
              </Text>
            ),
          },
          { label: 'Subdomain', value: store.subdomain },
          { label: 'Status', value: <StatusBadge isActive={store.isActive} /> },
          { label: 'Points per Dollar', value: figure(store.pointsPerDollar) },
          ...referralFacts(store),
          { label: 'Clover Merchant ID', value: store.cloverMerchantId || NOT_SET },
          ...dateFacts(store),
        ]}
      />
    </Dialog>
  );
}
