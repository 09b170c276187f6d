import { formatPromotionValue, type Promotion } from '@regulars/domain/promotions';
import { Tag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PromotionCard } from '../../../loyalty/PromotionCard/PromotionCard';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import type { PromotionOffers } from './dashboard-props';
import { OfferSkeletons } from './OfferSkeletons';
import { RedeemDialog } from './RedeemDialog';

interface PromotionsDialogProps {
  promotions: PromotionOffers;
  now: Date;
  timeZone: string | undefined;
  isOffline: boolean;
  onRedeemed: () => void;
  onClose: () => void;
}

export function PromotionsDialog({
  promotions,
  now,
  timeZone,
  isOffline,
  onRedeemed,
  onClose,
}: PromotionsDialogProps): ReactNode {
  const [chosen, setChosen] = useState<Promotion>();

  async function redeem(promotion: Promotion): Promise<SubmitResult> {
    const result = await promotions.onRedeem(promotion);
    if (result.ok) onRedeemed();
    return result;
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      size="lg"
      title="Store Promotions"
      description="Discover our current promotions and special offers"
    >
      <Stack gap={3}>
        <Loaded
          value={promotions.list}
          skeleton={<OfferSkeletons />}
          loadingLabel="Loading promotions..."
          onRetry={promotions.onRetry}
        >
          {(list) =>
            list.length === 0 ? (
              <EmptyState
                icon={Tag}
                title="No promotions available"
                description="Check back later for exciting offers!"
              />
            ) : (
              <Stack as="ul" gap={3}>
                {list.map((promotion) => (
                  <li key={promotion.id}>
                    <PromotionCard
                      promotion={promotion}
                      now={now}
                      timeZone={timeZone}
                      onRedeem={() => setChosen(promotion)}
                    />
                  </li>
                ))}
              </Stack>
            )
          }
        </Loaded>
      </Stack>
      {chosen && (
        <RedeemDialog
          title="Redeem Promotion"
          offer={chosen}
          figure={formatPromotionValue(chosen.promotionType, chosen.promotionValue)}
          note="It costs no points, and can be redeemed once."
          isOffline={isOffline}
          onConfirm={() => redeem(chosen)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Dialog>
  );
}
