import type { Staff } from '@regulars/domain/accounts';
import { INVITATION_DAYS } from '@regulars/domain/internal';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../../../patterns/CopyButton/CopyButton';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import { TextField } from '../../../primitives/TextField/TextField';
import type { Tone } from '../../../theme/tones';

interface InvitationDialogProps {
  /** As they are now, so that the mail's fate shows when it is known. */
  staff: Staff;
  url: string;
  onClose: () => void;
}

function describeMail({ name, email, invitation }: Staff): { tone: Tone; text: string } {
  if (!invitation) return { tone: 'positive', text: `${name} has chosen a password.` };
  const states = {
    off: {
      tone: 'accent',
      text: `This server sends no email, so pass the link on to ${name} yourself.`,
    },
    waiting: { tone: 'accent', text: `Emailing it to ${email}...` },
    sent: { tone: 'positive', text: `Emailed to ${email}.` },
    failed: {
      tone: 'caution',
      text: `The email to ${email} did not go out. Pass the link on yourself.`,
    },
  } as const;
  return states[invitation.mail];
}

export function InvitationDialog({ staff, url, onClose }: InvitationDialogProps): ReactNode {
  const { tone, text } = describeMail(staff);
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      icon={Mail}
      title={`${staff.name} is invited`}
      description={`The link works once, for ${INVITATION_DAYS} days. It is shown only now.`}
      isDismissable={false}
      footer={<Button onPress={onClose}>Done</Button>}
    >
      <Stack gap={4}>
        <TextField
          label="Invitation link"
          value={url}
          isReadOnly
          suffix={<CopyButton value={url} label="Copy invitation link" />}
        />
        <Banner tone={tone}>{text}</Banner>
      </Stack>
    </Dialog>
  );
}
