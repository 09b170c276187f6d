import type { Promotion } from '@regulars/domain/promotions';
import { Tag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { promotionFigure } from '../../../loyalty/PromotionCard/promotion-face';
import { PromotionCard } from '../../../loyalty/PromotionCard/PromotionCard';
import { kioskOffersMessages } from '../../../messages/en/kiosk-offers';
import { promotionCardMessages } from '../../../messages/en/promotion-card';
import { useMessages } from '../../../messages/use-messages';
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
  const cardTexts = useMessages(promotionCardMessages);
  const texts = useMessages(kioskOffersMessages);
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
      title={texts.promotionsTitle}
      description={texts.promotionsDescription}
    >
      <Stack gap={3}>
        <Loaded
          value={promotions.list}
          skeleton={<OfferSkeletons />}
          loadingLabel={texts.loadingPromotions}
          onRetry={promotions.onRetry}
        >
          {(list) =>
            list.length === 0 ? (
              <EmptyState
                icon={Tag}
                title={texts.noPromotions}
                description={texts.noPromotionsHint}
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
          title={texts.redeemPromotion}
          offer={chosen}
          figure={promotionFigure(chosen, cardTexts.freeItem)}
          note={texts.promotionNote}
          isOffline={isOffline}
          onConfirm={() => redeem(chosen)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Dialog>
  );
}
