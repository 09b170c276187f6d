import { useState, type ReactNode } from 'react';
import { NOW } from '../../fixtures/clock';
import { kioskRewards, kioskStore as store } from '../../fixtures/kiosk';
import { ready, readyPage } from '../../fixtures/outcomes';
import { CheckInScreen, DashboardScreen, EntryScreen } from '../../screens/kiosk';
import { accept } from '../accept';
import type { Shop } from './use-shop';

const nothing = (): void => undefined;

export function Kiosk({ shop }: { shop: Shop }): ReactNode {
  const [visit, setVisit] = useState<{ phone: string; isIn?: boolean }>();
  const leave = (): void => setVisit(undefined);
  if (!visit) {
    return (
      <EntryScreen
        store={store}
        onCheckIn={(phone) => accept(() => setVisit({ phone }))}
        onLogout={nothing}
      />
    );
  }

  const { phone } = visit;
  const customer = shop.members[phone];
  if (!customer || !visit.isIn) {
    return (
      <CheckInScreen
        store={store}
        phone={phone}
        lookup={ready({ customer })}
        today="2026-06-12"
        onSubmit={({ name }) =>
          accept(() => {
            if (!customer) shop.join(phone, name);
            setVisit({ phone, isIn: true });
          })
        }
        onRetry={nothing}
        onExit={leave}
      />
    );
  }

  const history = shop.redemptions
    .filter((redemption) => redemption.customer?.phoneNumber === phone)
    .map(({ id, status, pointsUsed, createdAt, reward }) => ({
      id,
      status,
      pointsUsed,
      type: 'reward' as const,
      name: reward?.name ?? '',
      redeemedAt: createdAt,
    }));
  return (
    <DashboardScreen
      store={store}
      customer={customer}
      now={NOW}
      rewards={{
        list: ready(kioskRewards),
        onRedeem: (reward) => accept(() => shop.redeem(customer, reward)),
        onRetry: nothing,
      }}
      promotions={{ list: ready([]), onRedeem: () => accept(), onRetry: nothing }}
      history={{ redemptions: { list: readyPage(history), onLoadMore: nothing, onRetry: nothing } }}
      onListChange={nothing}
      onRefresh={() => Promise.resolve()}
      onCheckout={() => accept(() => shop.checkOut(customer))}
      onDone={leave}
    />
  );
}
