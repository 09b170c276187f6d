import { firstName } from '@regulars/domain/customers';
import { formatNumber } from '@regulars/domain/points';
import { redeemedOffer, type Redemption } from '@regulars/domain/redemptions';
import { useState, type ReactNode } from 'react';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import { Section } from '../../../patterns/Section/Section';
import { Pressable } from '../../../primitives/Button/Pressable';
import { Text } from '../../../primitives/Text/Text';
import type { DiscountButtonProps } from './DiscountButton';
import * as styles from './PreviousRedemptions.css';
import { RedemptionDetailsDialog } from './RedemptionDetailsDialog';
import { pointsSpent } from './wall-text';

const MAX_SHOWN = 15;

interface PreviousRedemptionsProps extends Pick<DiscountButtonProps, 'onDiscount'> {
  redemptions: readonly Redemption[];
  /** How many there are besides the latest. */
  total: number;
  now: Date;
}

export function PreviousRedemptions({
  redemptions,
  total,
  now,
  onDiscount,
}: PreviousRedemptionsProps): ReactNode {
  const [opened, setOpened] = useState<Redemption>();
  const shown = redemptions.slice(0, MAX_SHOWN);

  return (
    <Section title={`Previous Redemptions (${formatNumber(total)})`} className={styles.root}>
      <ul className={styles.strip}>
        {shown.map((redemption) => {
          const { value, title } = redeemedOffer(redemption);
          return (
            <li key={redemption.id}>
              <Pressable
                className={styles.redemption}
                data-status={redemption.status}
                onPress={() => setOpened(redemption)}
              >
                <Text size="xs" weight="bold" isTruncated>
                  {firstName(customerNameOf(redemption))}
                </Text>
                <Text size="xs" tone="accent" weight="semibold" isTabular isTruncated>
                  {pointsSpent(redemption)}
                </Text>
                <Text size="xs" tone="secondary" isTruncated>
                  {value ?? title}
                </Text>
              </Pressable>
            </li>
          );
        })}
        {total > shown.length && (
          <li className={styles.more}>+{formatNumber(total - shown.length)} more</li>
        )}
      </ul>
      {opened && (
        <RedemptionDetailsDialog
          redemption={shown.find(({ id }) => id === opened.id) ?? opened}
          now={now}
          onDiscount={
            onDiscount &&
            ((redemption) => {
              setOpened(undefined);
              onDiscount(redemption);
            })
          }
          onClose={() => setOpened(undefined)}
        />
      )}
    </Section>
  );
}
