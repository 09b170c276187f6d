import type { AccountDetails, NewOwner } from '@regulars/domain/accounts';
import type { StoreSummary } from '@regulars/domain/stores';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import type { Load } from '../parts/use-load';

type OwnerResult = Promise<SubmitResult<keyof NewOwner>>;

export interface OwnerActions {
  onCreate: (owner: NewOwner) => OwnerResult;
  onUpdate: (id: string, details: AccountDetails) => OwnerResult;
  onTransfer: (id: string, storeId: string) => OwnerResult;
  onResetPassword: (id: string, password: string) => OwnerResult;
  onDelete: (id: string) => Promise<SubmitResult>;
  /** Every store, for the pickers. */
  onLoadStores: Load<StoreSummary[]>;
}

export type OwnerDialogKind = 'edit' | 'transfer' | 'reset' | 'delete';
