import { formatPhone } from '@regulars/domain/phone';
import { redeemedOffer, type Redemption } from '@regulars/domain/redemptions';
import type { ReactNode } from 'react';
import { RedemptionStatusBadge } from '../../../loyalty/RedemptionStatusBadge/RedemptionStatusBadge';
import { customerNameOf } from '../../../loyalty/CustomerName/customer-name';
import { useStaffFormat } from '../../../loyalty/use-staff-format';
import { cashierWallMessages } from '../../../messages/en/staff/cashier-wall';
import { customerNameMessages } from '../../../messages/en/staff/customer-name';
import { useMessages } from '../../../messages/use-messages';
import { Celebration } from '../../../patterns/Celebration/Celebration';
import { Badge } from '../../../primitives/Badge/Badge';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './LatestRedemption.css';
import { kindLabelsIn, pointsSpent } from './wall-text';

interface LatestRedemptionProps {
  redemption: Redemption;
  isNew: boolean;
  now: Date;
}

export function LatestRedemption({ redemption, isNew, now }: LatestRedemptionProps): ReactNode {
  const texts = useMessages(cashierWallMessages);
  const customerNameTexts = useMessages(customerNameMessages);
  const format = useStaffFormat();
  const { kind, title, value, category } = redeemedOffer(redemption);
  const name = customerNameOf(redemption, customerNameTexts);

  return (
    <Card className={styles.stage}>
      <article
        aria-label={texts.latestRedemption}
        className={styles.circle}
        data-new={isNew || undefined}
      >
        <p className={styles.label}>{texts.latestRedemption}</p>
        <div>
          <p className={styles.name}>{name}</p>
          <Text as="p" isTabular>
            {formatPhone(redemption.customer?.phoneNumber ?? '')}
          </Text>
        </div>
        <div className={styles.offer}>
          <p className={styles.title}>{title}</p>
          <p className={styles.details}>
            {[value, kind === 'reward' && category].filter(Boolean).join(' · ')}
          </p>
        </div>
        <Text as="p" size="2xl" weight="bold" isTabular>
          {pointsSpent(redemption, texts, format)}
        </Text>
        <Inline gap={2} justify="center">
          <Badge size="md">{kindLabelsIn(texts)[kind]}</Badge>
          <RedemptionStatusBadge status={redemption.status} variant="counter" size="md" />
        </Inline>
        <Text as="p" size="sm">
          {format.timeAgo(redemption.createdAt, now)}
        </Text>
      </article>
      <div role="status">
        {isNew && (
          <div key={redemption.id}>
            <Celebration />
            <Badge tone="caution" variant="solid" size="lg" className={styles.newBadge}>
              {texts.newRedemption}
            </Badge>
            <p className={styles.bubble}>
              <Text weight="bold" isTruncated>
                {name}
              </Text>
              <Text size="sm" tone="secondary" isTruncated>
                {pointsSpent(redemption, texts, format)} · {title}
              </Text>
            </p>
          </div>
        )}
      </div>
    </Card>
  );
}
