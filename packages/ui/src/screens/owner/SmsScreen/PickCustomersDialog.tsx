import { formatPhone } from '@regulars/domain/phone';
import type { TextContact } from '@regulars/domain/texts';
import type { ReactNode } from 'react';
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
  const without = (contact: TextContact): TextContact[] =>
    picked.filter(({ id }) => id !== contact.id);

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      title="Pick customers"
      description="Only customers who signed up for texts can be picked."
      footer={
        <>
          <Button variant="outline" isDisabled={picked.length === 0} onPress={() => onChange([])}>
            Clear
          </Button>
          <Button onPress={onClose}>Done ({picked.length})</Button>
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
            {contact.consent === 'opted_out' && <Badge tone="caution">Opted out</Badge>}
            {contact.consent === 'none' && <Badge>Not signed up</Badge>}
          </>
        )}
      </ContactList>
    </Dialog>
  );
}
