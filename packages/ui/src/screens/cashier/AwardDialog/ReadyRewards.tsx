import { discountOf } from '@regulars/domain/internal';
import { formatPoints, type Standing } from '@regulars/domain/points';
import { rewardState, type Reward } from '@regulars/domain/rewards';
import { Gift } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { rewardOfGift } from '../../../loyalty/Standing/reward-of-gift';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

export interface HandOver {
  rewardId: string;
  giftId?: string;
}

export interface ReadyRewardsProps {
  /** This location's rewards, as they stand for the customer. */
  list: readonly Reward[];
  customer: { name?: string; pointsBalance?: number | null; standing?: Standing };
  onHandOver: (choice: HandOver) => Promise<SubmitResult>;
}

interface Choice extends HandOver {
  name: string;
  price: string;
}

export function ReadyRewards({ list, customer, onHandOver }: ReadyRewardsProps): ReactNode {
  const [chosen, setChosen] = useState<Choice>();
  const [given, setGiven] = useState<string>();
  const gifts = (customer.standing?.gifts ?? []).filter((gift) => rewardOfGift(gift, list));
  const choices: Choice[] = [
    ...gifts.map(({ id, rewardId, rewardName }) => ({
      rewardId,
      giftId: id,
      name: rewardName,
      price: 'a gift',
    })),
    ...list
      .filter((reward) => rewardState(reward, customer.pointsBalance ?? 0) === 'available')
      .map(({ id, name, pointsRequired }) => ({
        rewardId: id,
        name,
        price: formatPoints(pointsRequired),
      })),
  ];

  async function handOver({ rewardId, giftId, name }: Choice): Promise<SubmitResult> {
    const result = await onHandOver({ rewardId, giftId });
    const discount = discountOf({ reward: list.find(({ id }) => id === rewardId) });
    if (result.ok)
      setGiven(`${name} is redeemed. ${discount ? `Ring up: ${discount}` : 'Hand it over'}.`);
    return result;
  }

  return (
    <>
      {choices.length > 0 && (
        <Stack as="section" aria-label="Can have now" gap={2}>
          <Text size="sm" weight="semibold">
            Can have now
          </Text>
          <Inline gap={2}>
            {choices.map((choice) => (
              <Button
                key={choice.giftId ?? choice.rewardId}
                variant="outline"
                size="sm"
                icon={choice.giftId ? Gift : undefined}
                onPress={() => setChosen(choice)}
              >
                {choice.name}, {choice.price}
              </Button>
            ))}
          </Inline>
        </Stack>
      )}
      {given && <Banner tone="positive">{given}</Banner>}
      {chosen && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setChosen(undefined)}
          icon={Gift}
          title={`Give ${chosen.name} to ${customer.name ?? 'this customer'}?`}
          description={
            chosen.giftId ? 'It uses their gift, and no points.' : `It takes ${chosen.price}.`
          }
          confirmLabel="Redeem"
          onConfirm={() => handOver(chosen)}
        />
      )}
    </>
  );
}
