import type { Reward } from '@regulars/domain/rewards';
import { clsx } from 'clsx';
import { Gift } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { RewardCard } from '../../../loyalty/RewardCard/RewardCard';
import { kioskOffersMessages } from '../../../messages/en/kiosk-offers';
import { useMessages } from '../../../messages/use-messages';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import type { RewardOffers } from './dashboard-props';
import * as styles from './DashboardScreen.css';
import { OfferSkeletons } from './OfferSkeletons';
import { PagedList } from './PagedList';
import { RedeemDialog } from './RedeemDialog';
import { PAGE_SIZE } from './use-scroll-paging';

interface RewardsDialogProps {
  rewards: RewardOffers;
  balance: number;
  isOffline: boolean;
  onRedeemed: () => void;
  onClose: () => void;
}

export function RewardsDialog({
  rewards,
  balance,
  isOffline,
  onRedeemed,
  onClose,
}: RewardsDialogProps): ReactNode {
  const texts = useMessages(kioskOffersMessages);
  // Holds the balance too, which would otherwise drop under the open question.
  const [choice, setChoice] = useState<{ reward: Reward; balance: number }>();

  async function redeem(chosen: Reward): Promise<SubmitResult> {
    const result = await rewards.onRedeem(chosen);
    if (result.ok) onRedeemed();
    return result;
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      size="lg"
      title={texts.rewardsTitle}
      description={texts.toSpend({ count: balance })}
    >
      <Stack gap={3}>
        <Loaded
          value={rewards.list}
          skeleton={<OfferSkeletons />}
          loadingLabel={texts.loadingRewards}
          onRetry={rewards.onRetry}
        >
          {(list) =>
            list.length === 0 ? (
              <EmptyState icon={Gift} title={texts.noRewards} description={texts.noRewardsHint} />
            ) : (
              <PagedList
                items={list}
                className={clsx(list.length > PAGE_SIZE && styles.growingList)}
              >
                {(reward) => (
                  <RewardCard
                    reward={reward}
                    balance={balance}
                    onPress={() => setChoice({ reward, balance })}
                  />
                )}
              </PagedList>
            )
          }
        </Loaded>
      </Stack>
      {choice && (
        <RedeemDialog
          title={texts.redeemReward}
          offer={choice.reward}
          figure={texts.cost({ count: choice.reward.pointsRequired })}
          note={texts.leftAfter({ count: choice.balance - choice.reward.pointsRequired })}
          isOffline={isOffline}
          onConfirm={() => redeem(choice.reward)}
          onClose={() => setChoice(undefined)}
        />
      )}
    </Dialog>
  );
}
