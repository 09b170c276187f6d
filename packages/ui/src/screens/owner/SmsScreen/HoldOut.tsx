import { HOLD_OUT, isConclusive } from '@regulars/domain/internal';
import { formatCount } from '@regulars/domain/points';
import { RESULT_WINDOW_DAYS, type Campaign } from '@regulars/domain/texts';
import type { ReactNode } from 'react';
import { Banner } from '../../../primitives/Banner/Banner';
import { SegmentedControl } from '../../../primitives/SegmentedControl/SegmentedControl';

export interface HoldOutChoice {
  percent: number;
  /** How many that leaves out. */
  count: number;
  onChange: (percent: number) => void;
}

const OPTIONS = [0, HOLD_OUT.proposedPercent, 20, HOLD_OUT.maxPercent].map((percent) => ({
  value: String(percent),
  label: percent ? `${percent}%` : 'None',
}));

export function HoldOutField({ percent, count, onChange }: HoldOutChoice): ReactNode {
  return (
    <SegmentedControl
      label="Hold-out"
      description={
        count > 0
          ? `${formatCount(count, 'other member')}, drawn at random, will get no text. Comparing the two groups shows what it adds.`
          : 'Without one, you cannot tell what the text added.'
      }
      options={OPTIONS}
      value={String(percent)}
      onChange={(value) => onChange(Number(value))}
    />
  );
}

const signed = (dollars: number): string =>
  dollars.toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    signDisplay: 'exceptZero',
  });

export function Lift({ holdOut, results }: Pick<Campaign, 'holdOut' | 'results'>): ReactNode {
  if (!holdOut) return null;
  const { lift, members } = holdOut;
  const isKnown = lift !== undefined && isConclusive(lift);
  const against = `${formatCount(members, 'member')} who got no text`;
  return (
    <Banner
      tone={isKnown ? (lift.low > 0 ? 'positive' : 'caution') : 'neutral'}
      title={
        isKnown
          ? `Lift: ${signed(lift.perMember)} per member${results.isFinal ? '' : ' so far'}`
          : 'Lift: too early to tell'
      }
    >
      {lift
        ? `Spend within ${RESULT_WINDOW_DAYS} days, against ${against}. The 90% interval is ${signed(lift.low)} to ${signed(lift.high)}.`
        : `The ${against} are too few to compare with.`}
    </Banner>
  );
}
