import { firstName } from '@regulars/domain/customers';
import { redeemedOffer, type Redemption } from '@regulars/domain/redemptions';
import { useState, type ReactNode } from 'react';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import { useStaffFormat } from '../../../loyalty/use-staff-format';
import { cashierWallMessages } from '../../../messages/en/staff/cashier-wall';
import { customerNameMessages } from '../../../messages/en/staff/customer-name';
import { useMessages } from '../../../messages/use-messages';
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
  const texts = useMessages(cashierWallMessages);
  const customerNameTexts = useMessages(customerNameMessages);
  const format = useStaffFormat();
  const [opened, setOpened] = useState<Redemption>();
  const shown = redemptions.slice(0, MAX_SHOWN);

  return (
    <Section title={texts.previousRedemptions({ total })} className={styles.root}>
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
                  {firstName(customerNameOf(redemption, customerNameTexts))}
                </Text>
                <Text size="xs" tone="accent" weight="semibold" isTabular isTruncated>
                  {pointsSpent(redemption, texts, format)}
                </Text>
                <Text size="xs" tone="secondary" isTruncated>
                  {value ?? title}
                </Text>
              </Pressable>
            </li>
          );
        })}
        {total > shown.length && (
          <li className={styles.more}>{texts.more({ total: total - shown.length })}</li>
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
