import type { Page as PageOf } from '@regulars/domain/pagination';
import type { Redemption } from '@regulars/domain/redemptions';
import { Gift, LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { cashierLayoutMessages } from '../../../messages/en/staff/cashier-layout';
import { cashierWallMessages } from '../../../messages/en/staff/cashier-wall';
import { useMessages } from '../../../messages/use-messages';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Page } from '../../../patterns/Page/Page';
import { Section } from '../../../patterns/Section/Section';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Text } from '../../../primitives/Text/Text';
import { unsentWarning } from '../CashierLayout/unsent-warning';
import { PageSpinner } from '../PageSpinner/PageSpinner';
import { DiscountButton } from './DiscountButton';
import { LatestRedemption } from './LatestRedemption';
import { PendingRedemptions, type PendingRedemptionsProps } from './PendingRedemptions';
import { PreviousRedemptions } from './PreviousRedemptions';
import { useNewArrival } from './use-new-arrival';
import * as styles from './WallScreen.css';

export interface WallScreenProps {
  storeName?: string;
  /** Why the store is not known. The wall is still of use, so this is only a notice above it. */
  storeError?: string;
  /** The newest sixteen, newest first, and how many there are in all. */
  redemptions: Loadable<PageOf<Redemption>>;
  /** Left out where a cashier cannot confirm or decline. */
  pending?: Omit<PendingRedemptionsProps, 'now'>;
  /** Offers to put a confirmed discount on an order, where the register takes one. */
  onDiscount?: (redemption: Redemption) => void;
  /** How many awards wait on this device, which the logout dialog warns of. */
  unsentCount?: number;
  now: Date;
  onRetry: () => void;
  onLogout: () => void;
}

export function WallScreen({
  storeName,
  storeError,
  redemptions,
  pending,
  onDiscount,
  unsentCount = 0,
  now,
  onRetry,
  onLogout,
}: WallScreenProps): ReactNode {
  const texts = useMessages(cashierWallMessages);
  const layoutTexts = useMessages(cashierLayoutMessages);
  const [isLoggingOut, setIsLoggingOut] = useState(false);
  const newId = useNewArrival(redemptions.status === 'ready' ? redemptions.data.items : undefined);

  return (
    <Page
      title={texts.cashierDashboard}
      description={storeName ?? texts.storeDashboard}
      size="lg"
      className={styles.page}
      actions={
        <Button variant="outline" icon={LogOut} onPress={() => setIsLoggingOut(true)}>
          {texts.logout}
        </Button>
      }
    >
      {storeError && (
        <Banner
          tone="caution"
          action={
            <Button variant="ghost" tone="caution" size="sm" onPress={onRetry}>
              {texts.retry}
            </Button>
          }
        >
          {storeError}
        </Banner>
      )}
      <Loaded
        value={redemptions}
        skeleton={<PageSpinner>{texts.loadingRedemptions}</PageSpinner>}
        errorTitle={texts.errorLoadingData}
        retryLabel={texts.retry}
        onRetry={redemptions.status === 'failed' ? onRetry : undefined}
      >
        {({ items: [latest, ...previous], total }) =>
          latest ? (
            <div className={styles.wall}>
              {pending && <PendingRedemptions {...pending} now={now} />}
              <Section
                title={texts.recentRedemptions}
                className={styles.latest}
                actions={<DiscountButton redemption={latest} onDiscount={onDiscount} />}
              >
                <LatestRedemption redemption={latest} isNew={latest.id === newId} now={now} />
              </Section>
              {previous.length > 0 && (
                <PreviousRedemptions
                  redemptions={previous}
                  total={total - 1}
                  now={now}
                  onDiscount={onDiscount}
                />
              )}
            </div>
          ) : (
            <Section title={texts.recentRedemptions}>
              <Card className={styles.empty}>
                <EmptyState
                  icon={Gift}
                  title={texts.noRedemptionsYet}
                  description={texts.noRedemptionsYetDescription}
                />
              </Card>
            </Section>
          )
        }
      </Loaded>
      <ConfirmDialog
        isOpen={isLoggingOut}
        onOpenChange={setIsLoggingOut}
        icon={LogOut}
        title={texts.confirmLogout}
        description={texts.confirmLogoutDescription}
        confirmLabel={texts.logout}
        onConfirm={onLogout}
      >
        <Text as="p" tone="secondary">
          {texts.logoutNote}
        </Text>
        {unsentCount > 0 && (
          <Banner tone="caution">{unsentWarning(unsentCount, layoutTexts)}</Banner>
        )}
      </ConfirmDialog>
    </Page>
  );
}
