import type { AccountDetails, NewOwner } from '@regulars/domain/accounts';
import type { StoreSummary } from '@regulars/domain/stores';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import type { Load } from '../parts/deprecated-loaders';

type OwnerResult = Promise<SubmitResult<keyof NewOwner>>;

export interface OwnerChanges {
  onCreate: (owner: NewOwner) => OwnerResult;
  onUpdate: (id: string, details: AccountDetails) => OwnerResult;
  onTransfer: (id: string, storeId: string) => OwnerResult;
  onResetPassword: (id: string, password: string) => OwnerResult;
  onDelete: (id: string) => Promise<SubmitResult>;
}

/** The older way to supply `stores`, in which the screen calls a loader. */
export interface OwnerActions extends OwnerChanges {
  /** Every store, for the pickers. */
  onLoadStores: Load<StoreSummary[]>;
}

export type OwnerDialogKind = 'edit' | 'transfer' | 'reset' | 'delete';
