import {
  canRedeemPromotion,
  formatPromotionValue,
  PROMOTION_STATE_LABELS,
  promotionState,
  type Promotion,
  type PromotionState,
  type PromotionType,
} from '@regulars/domain/promotions';
import { formatDate } from '@regulars/domain/time';
import { Check } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Badge } from '../../primitives/Badge/Badge';
import { Button } from '../../primitives/Button/Button';
import { Inline } from '../../primitives/Inline/Inline';
import type { Tone } from '../../theme/tones';
import { Ticket } from '../Ticket/Ticket';

const STATE_TONES: Record<PromotionState, Tone> = {
  active: 'positive',
  upcoming: 'caution',
  expired: 'neutral',
};

const CAPTIONS: Record<PromotionType, string> = {
  PERCENTAGE_DISCOUNT: 'off',
  FIXED_DISCOUNT: 'off',
  FREE_ITEM: 'item',
  POINTS_MULTIPLIER: 'points',
};

export interface PromotionCardProps {
  /** A saved promotion, or the draft of one, whose dates may still be empty. */
  promotion: Omit<Promotion, 'id'>;
  now: Date;
  /** The store's zone, in which its days begin and end. Defaults to the device's. */
  timeZone?: string;
  /** Adds a Redeem button, while the promotion is active and not yet redeemed. */
  onRedeem?: () => void;
  className?: string;
  ref?: Ref<HTMLElement>;
}

/** A promotion as a customer sees it: its value, its dates, and whether they can have it now. */
export function PromotionCard({
  promotion,
  now,
  timeZone,
  onRedeem,
  ...rest
}: PromotionCardProps): ReactNode {
  const { name, description, category, startDate, endDate, promotionType, promotionValue } =
    promotion;
  const state = promotionState(promotion, now, timeZone);
  const isRedeemable = canRedeemPromotion(promotion, now, timeZone);

  return (
    <Ticket
      {...rest}
      figure={formatPromotionValue(promotionType, promotionValue)}
      caption={CAPTIONS[promotionType]}
      title={name}
      description={description}
      facts={[
        category,
        startDate &&
          endDate &&
          `${formatDate(startDate, timeZone)} – ${formatDate(endDate, timeZone)}`,
      ]}
      isDimmed={!isRedeemable}
    >
      <Inline gap={3} justify="between">
        {promotion.alreadyRedeemed ? (
          <Badge size="md" tone="accent" icon={Check}>
            Redeemed
          </Badge>
        ) : (
          <Badge size="md" tone={STATE_TONES[state]}>
            {PROMOTION_STATE_LABELS[state]}
          </Badge>
        )}
        {isRedeemable && onRedeem && (
          <Button aria-description={name} onPress={onRedeem}>
            Redeem
          </Button>
        )}
      </Inline>
    </Ticket>
  );
}
