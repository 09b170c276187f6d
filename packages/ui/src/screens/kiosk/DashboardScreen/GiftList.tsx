import type { Gift, Reward } from '@regulars/domain/rewards';
import { useState, type ReactNode } from 'react';
import { rewardOfGift } from '../../../loyalty/Standing/reward-of-gift';
import { Ticket } from '../../../loyalty/Ticket/Ticket';
import { kioskOffersMessages } from '../../../messages/en/kiosk-offers';
import { rewardCardMessages } from '../../../messages/en/reward-card';
import { useFormat } from '../../../messages/use-format';
import { useMessages } from '../../../messages/use-messages';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Badge } from '../../../primitives/Badge/Badge';
import { RedeemDialog } from './RedeemDialog';

interface GiftListProps {
  gifts: readonly Gift[];
  rewards: readonly Reward[];
  isOffline: boolean;
  onRedeem: (gift: Gift) => Promise<SubmitResult>;
}

export function GiftList({ gifts, rewards, isOffline, onRedeem }: GiftListProps): ReactNode {
  const texts = useMessages(kioskOffersMessages);
  const cardTexts = useMessages(rewardCardMessages);
  const format = useFormat();
  const [chosen, setChosen] = useState<Gift>();

  return (
    <>
      {gifts.map((gift) => {
        const reward = rewardOfGift(gift, rewards);
        return (
          <Ticket
            key={gift.id}
            figure={texts.gift}
            caption={texts.free}
            title={gift.rewardName}
            description={reward?.description}
            facts={[texts.giftUntil({ date: format.date(gift.expiresOn) })]}
            isDimmed={!reward}
            onPress={reward && (() => setChosen(gift))}
          >
            <Badge size="md" tone={reward ? 'positive' : 'neutral'}>
              {reward ? cardTexts.available : texts.giftElsewhere}
            </Badge>
          </Ticket>
        );
      })}
      {chosen && (
        <RedeemDialog
          title={texts.redeemReward}
          offer={{ name: chosen.rewardName }}
          figure={texts.gift}
          note={texts.giftNote}
          isOffline={isOffline}
          onConfirm={() => onRedeem(chosen)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
