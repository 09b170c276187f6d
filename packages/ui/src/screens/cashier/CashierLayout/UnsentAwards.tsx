import { formatPhone } from '@regulars/domain/phone';
import { formatMoney } from '@regulars/domain/points';
import { formatTime } from '@regulars/domain/time';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import { CorrectPhoneDialog } from './CorrectPhoneDialog';
import * as styles from './UnsentAwards.css';

export interface UnsentAward {
  id: string;
  name?: string;
  phone: string;
  /** Dollars. */
  amount: number;
  enteredAt: string;
  /** Why the server would not take it. Without one, it is waiting for the connection. */
  refusal?: string;
}

export interface UnsentAwardsProps {
  awards: readonly UnsentAward[];
  onRetry: (id: string) => void;
  onDiscard: (id: string) => void;
  /** Sends a refused award again for another number, given as ten digits after +1. */
  onCorrectPhone?: (id: string, phone: string) => void;
}

const describe = ({ amount, name, phone }: UnsentAward): string =>
  `${formatMoney(amount)} for ${name ?? formatPhone(phone)}`;

export function UnsentAwards({
  awards,
  onRetry,
  onDiscard,
  onCorrectPhone,
}: UnsentAwardsProps): ReactNode {
  const [discarding, setDiscarding] = useState<UnsentAward>();
  const [correcting, setCorrecting] = useState<UnsentAward>();
  if (awards.length === 0) return null;

  return (
    <Card
      as="section"
      aria-label="Unsent awards"
      padding="none"
      tabIndex={0}
      className={styles.root}
    >
      <ul className={styles.list}>
        {awards.map((award) => (
          <li key={award.id} className={styles.award}>
            <Badge tone={award.refusal ? 'critical' : 'caution'} hasDot>
              {award.refusal ? 'Refused' : 'Waiting to send'}
            </Badge>
            <Text weight="semibold" isTabular>
              {describe(award)}
            </Text>
            <Text size="sm" tone="secondary">
              {formatTime(award.enteredAt)}
            </Text>
            {award.refusal && (
              <>
                <Text size="sm" tone="critical" role="alert" className={styles.reason}>
                  {award.refusal}
                </Text>
                <Inline gap={1}>
                  <Button variant="outline" size="sm" onPress={() => onRetry(award.id)}>
                    Send again
                  </Button>
                  {onCorrectPhone && (
                    <Button variant="outline" size="sm" onPress={() => setCorrecting(award)}>
                      Change phone
                    </Button>
                  )}
                  <Button variant="ghost" size="sm" onPress={() => setDiscarding(award)}>
                    Discard
                  </Button>
                </Inline>
              </>
            )}
          </li>
        ))}
      </ul>
      {correcting && (
        <CorrectPhoneDialog
          award={correcting}
          onSubmit={(phone) => onCorrectPhone?.(correcting.id, phone)}
          onClose={() => setCorrecting(undefined)}
        />
      )}
      {discarding && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setDiscarding(undefined)}
          icon={Trash2}
          tone="critical"
          title="Discard this award?"
          description={`${describe(discarding)} will earn no points.`}
          confirmLabel="Discard"
          onConfirm={() => onDiscard(discarding.id)}
        />
      )}
    </Card>
  );
}
