import { EXPIRING_WITHIN_DAYS, LAPSED_AFTER_DAYS } from '@regulars/domain/members';
import { AUDIENCES, type Audience } from '@regulars/domain/texts';
import { useState, type ReactNode } from 'react';
import { ownerSmsMessages, type OwnerSmsTexts } from '../../../messages/en/staff/owner-sms';
import { useMessages } from '../../../messages/use-messages';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Select } from '../../../primitives/Select/Select';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { ContactSearch } from './ContactList';
import type { RecipientChoice } from './draft';
import { audienceLabelsIn } from './labels';
import { PickCustomersDialog } from './PickCustomersDialog';
import * as styles from './SmsScreen.css';

const descriptionsIn = (texts: OwnerSmsTexts): Record<Audience | 'picked', string> => ({
  all: texts.everyoneDescription,
  lapsed: texts.noVisitInDays({ days: LAPSED_AFTER_DAYS }),
  birthday_month: texts.birthdaysDescription,
  expiring_soon: texts.expiringDescription({ days: EXPIRING_WITHIN_DAYS }),
  picked: texts.pickedDescription,
});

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
  const texts = useMessages(ownerSmsMessages);
  const [isPicking, setIsPicking] = useState(false);
  const choice = Array.isArray(value) ? 'picked' : value;
  const options = [...AUDIENCES, 'picked' as const]
    .filter((option) => pointsExpire || option !== 'expiring_soon')
    .map((option) => ({
      value: option,
      label: audienceLabelsIn(texts)[option],
      description: descriptionsIn(texts)[option],
    }));

  return (
    <Stack gap={2}>
      <Select
        label={texts.sendTo}
        options={options}
        value={choice}
        description={choice === 'picked' ? undefined : descriptionsIn(texts)[choice]}
        onChange={(next) => onChange(next === 'picked' ? [] : next)}
      />
      {Array.isArray(value) && (
        <>
          <Inline gap={3} align="center" isNoWrap>
            <Text size="sm" tone="secondary" isTruncated className={styles.grow}>
              {value.map(({ name }) => name).join(', ') || texts.nobodyPickedYet}
            </Text>
            <Button
              variant="outline"
              size="sm"
              onPress={() => {
                contacts.onOpen();
                setIsPicking(true);
              }}
            >
              {texts.pickCustomers}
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
