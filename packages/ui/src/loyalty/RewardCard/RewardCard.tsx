import { rewardState, type Reward, type RewardState } from '@regulars/domain/rewards';
import { ChevronRight } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { rewardCardMessages } from '../../messages/en/reward-card';
import { useFormat } from '../../messages/use-format';
import { useMessages } from '../../messages/use-messages';
import { Badge } from '../../primitives/Badge/Badge';
import { Text } from '../../primitives/Text/Text';
import type { RootProps } from '../../theme/root-props';
import type { Tone } from '../../theme/tones';
import { Ticket } from '../Ticket/Ticket';
import { describeValue } from './describe-value';
import * as styles from './RewardCard.css';

const STATE_TONES: Record<RewardState, Tone> = {
  available: 'positive',
  alreadyRedeemed: 'accent',
  limitReached: 'caution',
  insufficientPoints: 'neutral',
  inactive: 'neutral',
};

export interface RewardCardProps extends RootProps {
  /** A saved reward, or the draft of one. */
  reward: Omit<Reward, 'id'>;
  /** The customer's points. Leave it out to preview the reward as affordable. */
  balance?: number;
  /** Makes the card a button, while the reward is available. */
  onPress?: () => void;
  ref?: Ref<HTMLElement>;
}

/** A reward as a customer sees it: its cost, what it is, and whether they can have it now. */
export function RewardCard({
  reward,
  balance = Infinity,
  onPress,
  ...rest
}: RewardCardProps): ReactNode {
  const format = useFormat();
  const texts = useMessages(rewardCardMessages);
  const { name, description, category, pointsRequired, rewardType, rewardValue, limit, used } =
    reward;
  const state = rewardState(reward, balance);

  return (
    <Ticket
      {...rest}
      figure={format.number(pointsRequired)}
      caption={texts.unit({ count: pointsRequired })}
      title={name}
      description={description}
      facts={[
        category,
        rewardType && describeValue(rewardType, rewardValue, texts),
        limit ? texts.usedOfLimit({ used: used ?? 0, limit }) : undefined,
      ]}
      isDimmed={state !== 'available'}
      onPress={state === 'available' ? onPress : undefined}
    >
      <div className={styles.state}>
        <Badge size="md" tone={STATE_TONES[state]}>
          {texts[state]}
        </Badge>
        {state === 'available' && onPress && (
          <span aria-hidden className={styles.invitation}>
            {texts.redeem}
            <ChevronRight size="1em" />
          </span>
        )}
        {state === 'insufficientPoints' && (
          <Text size="sm" weight="semibold">
            {texts.pointsToGo({ count: pointsRequired - balance })}
          </Text>
        )}
      </div>
    </Ticket>
  );
}
