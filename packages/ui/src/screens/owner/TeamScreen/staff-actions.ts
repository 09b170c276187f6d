import type { NewStaff, Staff, StaffChange, StaffRole } from '@regulars/domain/accounts';
import type { OwnerTeamTexts } from '../../../messages/en/staff/owner-team';
import type { MadeResult, SubmitResult } from '../../../patterns/Form/submit-result';

export interface StaffActions {
  /** Someone who is invited comes back with their `inviteUrl`. */
  onCreate: (fields: NewStaff) => Promise<MadeResult<Staff, keyof NewStaff>>;
  /** Receives only what changed. */
  onChange: (id: string, change: StaffChange) => Promise<SubmitResult<keyof StaffChange>>;
  onInviteAgain: (id: string) => Promise<MadeResult<Staff>>;
  onResetPassword: (id: string, password: string) => Promise<SubmitResult<'password'>>;
}

export interface StaffPlaces {
  /** The stores at which the account may place people. */
  stores: readonly { id: string; name: string }[];
  currentId: string;
  /** False for a manager, who may add only cashiers. */
  mayAddManagers: boolean;
}

export type StaffDialog =
  | { name: 'add' }
  | { name: 'edit' | 'password' | 'invite' | 'deactivate' | 'reactivate'; staff: Staff };

export const roleLabelsIn = (texts: OwnerTeamTexts): Record<StaffRole, string> => ({
  manager: texts.manager,
  cashier: texts.cashier,
});
