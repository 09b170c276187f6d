import { formatPhone } from '@regulars/domain/phone';
import type { TextContact } from '@regulars/domain/texts';
import type { ReactNode } from 'react';
import { ownerSmsMessages } from '../../../messages/en/staff/owner-sms';
import { useMessages } from '../../../messages/use-messages';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { ContactList, type ContactSearch } from './ContactList';
import * as styles from './SmsScreen.css';

interface PickCustomersDialogProps {
  contacts: ContactSearch;
  picked: TextContact[];
  onChange: (picked: TextContact[]) => void;
  onClose: () => void;
}

export function PickCustomersDialog({
  contacts,
  picked,
  onChange,
  onClose,
}: PickCustomersDialogProps): ReactNode {
  const texts = useMessages(ownerSmsMessages);
  const without = (contact: TextContact): TextContact[] =>
    picked.filter(({ id }) => id !== contact.id);

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      title={texts.pickCustomers}
      description={texts.pickCustomersDescription}
      footer={
        <>
          <Button variant="outline" isDisabled={picked.length === 0} onPress={() => onChange([])}>
            {texts.clear}
          </Button>
          <Button onPress={onClose}>{texts.done({ count: picked.length })}</Button>
        </>
      }
    >
      <ContactList {...contacts}>
        {(contact) => (
          <>
            <Checkbox
              className={styles.grow}
              label={contact.name}
              description={formatPhone(contact.phoneNumber)}
              isDisabled={contact.consent !== 'granted'}
              isSelected={picked.some(({ id }) => id === contact.id)}
              onChange={(isSelected) =>
                onChange(isSelected ? [...picked, contact] : without(contact))
              }
            />
            {contact.consent === 'opted_out' && <Badge tone="caution">{texts.optedOut}</Badge>}
            {contact.consent === 'none' && <Badge>{texts.notSignedUp}</Badge>}
          </>
        )}
      </ContactList>
    </Dialog>
  );
}
