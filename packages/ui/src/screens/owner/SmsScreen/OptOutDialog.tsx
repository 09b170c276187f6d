import { formatPhone } from '@regulars/domain/phone';
import type { TextContact } from '@regulars/domain/texts';
import { useState, type ReactNode } from 'react';
import { ownerSmsMessages } from '../../../messages/en/staff/owner-sms';
import { useMessages } from '../../../messages/use-messages';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { ContactList, type ContactSearch } from './ContactList';
import * as styles from './SmsScreen.css';

interface OptOutDialogProps {
  contacts: ContactSearch;
  onOptOut: (customerId: string) => Promise<SubmitResult>;
  onClose: () => void;
}

export function OptOutDialog({ contacts, onOptOut, onClose }: OptOutDialogProps): ReactNode {
  const texts = useMessages(ownerSmsMessages);
  const [chosen, setChosen] = useState<TextContact>();

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      title={texts.recordAnOptOut}
      description={texts.recordAnOptOutDescription}
    >
      <ContactList {...contacts}>
        {(contact) => (
          <>
            <Stack gap={0} className={styles.grow}>
              <Text weight="medium" isTruncated>
                {contact.name}
              </Text>
              <Text size="sm" tone="secondary">
                {formatPhone(contact.phoneNumber)}
              </Text>
            </Stack>
            {contact.consent === 'opted_out' ? (
              <Badge tone="caution">{texts.optedOut}</Badge>
            ) : (
              <Button
                variant="outline"
                size="sm"
                aria-label={texts.optOut({ name: contact.name })}
                onPress={() => setChosen(contact)}
              >
                {texts.optOutLabel}
              </Button>
            )}
          </>
        )}
      </ContactList>
      {chosen && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setChosen(undefined)}
          tone="critical"
          title={texts.stopTexting({ name: chosen.name })}
          description={texts.optOutDescription}
          confirmLabel={texts.stopTexts}
          onConfirm={() => onOptOut(chosen.id)}
        />
      )}
    </Dialog>
  );
}
