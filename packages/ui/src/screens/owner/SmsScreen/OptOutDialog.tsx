import { formatPhone } from '@regulars/domain/phone';
import type { TextContact } from '@regulars/domain/texts';
import { useState, type ReactNode } from 'react';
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
  const [chosen, setChosen] = useState<TextContact>();

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      title="Record an opt-out"
      description="For a customer who asked you to stop. Replies of STOP are handled for you."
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
              <Badge tone="caution">Opted out</Badge>
            ) : (
              <Button
                variant="outline"
                size="sm"
                aria-label={`Opt out ${contact.name}`}
                onPress={() => setChosen(contact)}
              >
                Opt out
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
          title={`Stop texting ${chosen.name}?`}
          description="Only they can undo this, by texting START. Their points are not affected."
          confirmLabel="Stop texts"
          onConfirm={() => onOptOut(chosen.id)}
        />
      )}
    </Dialog>
  );
}
