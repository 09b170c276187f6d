import type { NewStaff, Staff, StaffChange } from '@regulars/domain/accounts';
import { Mail, UserCheck, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ResetPasswordDialog } from '../../../loyalty/ResetPasswordDialog/ResetPasswordDialog';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { MadeResult } from '../../../patterns/Form/submit-result';
import { latestIn, OpenRecord, type Facts } from '../../../patterns/OpenRecord/OpenRecord';
import {
  ROLE_LABELS,
  type StaffActions,
  type StaffDialog,
  type StaffPlaces,
} from './staff-actions';
import { StaffFormDialog } from './StaffFormDialog';

interface StaffDialogsProps extends StaffActions {
  dialog: StaffDialog;
  staff: readonly Staff[];
  places: StaffPlaces;
  onInvited: (staff: Staff) => void;
  onClose: () => void;
}

const factsOf = ({ name, email, role, storeIds, isActive }: Staff): Facts => ({
  'The name': name,
  'The email': email,
  'The role': ROLE_LABELS[role],
  'The number of locations': String(storeIds.length),
  'The status': isActive ? 'active' : 'deactivated',
});

function changeOf(fields: NewStaff, shown: Staff): StaffChange {
  return Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) => String(value) !== String(Reflect.get(shown, name)),
    ),
  );
}

/** Whichever dialog about a person is open. */
export function StaffDialogs(props: StaffDialogsProps): ReactNode {
  const { dialog, places, onInvited, onClose } = props;

  async function inviting<Result extends MadeResult<Staff, string>>(
    request: Promise<Result>,
  ): Promise<Result> {
    const result = await request;
    if (result.made?.inviteUrl) onInvited(result.made);
    return result;
  }

  if (dialog.name === 'add')
    return (
      <StaffFormDialog
        places={places}
        onSubmit={(fields) => inviting(props.onCreate(fields))}
        onClose={onClose}
      />
    );

  const confirm = { isOpen: true, onOpenChange: onClose };
  const dialogFor = (staff: Staff): ReactNode => {
    const { id, name } = staff;
    switch (dialog.name) {
      case 'edit':
        return (
          <StaffFormDialog
            staff={staff}
            places={places}
            onSubmit={(fields) => props.onChange(id, changeOf(fields, staff))}
            onClose={onClose}
          />
        );
      case 'password':
        return (
          <ResetPasswordDialog
            name={name}
            consequence="They will be signed out everywhere."
            onSubmit={(password) => props.onResetPassword(id, password)}
            onClose={onClose}
          />
        );
      case 'invite':
        return (
          <ConfirmDialog
            {...confirm}
            icon={Mail}
            title={`Invite ${name} again?`}
            description="They get a new link, and any earlier one stops working."
            confirmLabel="Invite"
            onConfirm={() => inviting(props.onInviteAgain(id))}
          />
        );
      case 'reactivate':
        return (
          <ConfirmDialog
            {...confirm}
            icon={UserCheck}
            title={`Reactivate ${name}?`}
            description={
              staff.invitation
                ? 'They will need a new invitation.'
                : 'They can sign in again with their old password.'
            }
            confirmLabel="Reactivate"
            onConfirm={() => props.onChange(id, { isActive: true })}
          />
        );
      case 'deactivate':
        return (
          <ConfirmDialog
            {...confirm}
            tone="critical"
            icon={UserX}
            title={`Deactivate ${name}?`}
            description="They are signed out everywhere at once. Their history stays, and you can reactivate them later."
            confirmLabel="Deactivate"
            onConfirm={() => props.onChange(id, { isActive: false })}
          />
        );
    }
  };

  return (
    <OpenRecord
      record={dialog.staff}
      latest={latestIn(props.staff, dialog.staff)}
      facts={factsOf}
      goneMessage="They are no longer on your team."
    >
      {dialogFor}
    </OpenRecord>
  );
}
