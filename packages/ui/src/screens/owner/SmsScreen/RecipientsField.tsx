import { EXPIRING_WITHIN_DAYS, LAPSED_AFTER_DAYS } from '@regulars/domain/members';
import { AUDIENCES, type Audience } from '@regulars/domain/texts';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Select } from '../../../primitives/Select/Select';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { ContactSearch } from './ContactList';
import type { RecipientChoice } from './draft';
import { AUDIENCE_LABELS } from './labels';
import { PickCustomersDialog } from './PickCustomersDialog';
import * as styles from './SmsScreen.css';

const DESCRIPTIONS: Record<Audience | 'picked', string> = {
  all: 'Everyone who has signed up for texts',
  lapsed: `No visit in ${LAPSED_AFTER_DAYS} days`,
  birthday_month: 'Members who gave you a birthday in this month',
  expiring_soon: `Points that lapse within ${EXPIRING_WITHIN_DAYS} days`,
  picked: 'Choose them one by one',
};

interface RecipientsFieldProps {
  value: RecipientChoice;
  onChange: (value: RecipientChoice) => void;
  contacts: ContactSearch;
  pointsExpire: boolean;
}

export function RecipientsField({
  value,
  onChange,
  contacts,
  pointsExpire,
}: RecipientsFieldProps): ReactNode {
  const [isPicking, setIsPicking] = useState(false);
  const choice = Array.isArray(value) ? 'picked' : value;
  const options = [...AUDIENCES, 'picked' as const]
    .filter((option) => pointsExpire || option !== 'expiring_soon')
    .map((option) => ({
      value: option,
      label: AUDIENCE_LABELS[option],
      description: DESCRIPTIONS[option],
    }));

  return (
    <Stack gap={2}>
      <Select
        label="Send to"
        options={options}
        value={choice}
        description={choice === 'picked' ? undefined : DESCRIPTIONS[choice]}
        onChange={(next) => onChange(next === 'picked' ? [] : next)}
      />
      {Array.isArray(value) && (
        <>
          <Inline gap={3} align="center" isNoWrap>
            <Text size="sm" tone="secondary" isTruncated className={styles.grow}>
              {value.map(({ name }) => name).join(', ') || 'Nobody picked yet'}
            </Text>
            <Button
              variant="outline"
              size="sm"
              onPress={() => {
                contacts.onOpen();
                setIsPicking(true);
              }}
            >
              Pick customers
            </Button>
          </Inline>
          {isPicking && (
            <PickCustomersDialog
              contacts={contacts}
              picked={value}
              onChange={onChange}
              onClose={() => setIsPicking(false)}
            />
          )}
        </>
      )}
    </Stack>
  );
}
