import type { Connection, Service } from '@regulars/domain/connections';
import type { DeletionImpact } from '@regulars/domain/oversight';
import type { NewStore, Store, StoreChange, StoreField } from '@regulars/domain/stores';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import type { Fetched } from '../parts/fetched';

export interface ConnectionChecks {
  onTest: (storeId: string, service: Service) => Promise<Loadable<Connection>>;
  now: Date;
}

export interface ConnectionActions extends ConnectionChecks {
  onLoad: (storeId: string) => Promise<Loadable<Connection[]>>;
}

/** What the open dialog shows besides its store's card. */
export interface StoreDialogData {
  /** The store with its keys, for its details and its form. Read it afresh for each opening. */
  store: Fetched<Store>;
  /** Without it, the delete dialog gives no figures. */
  impact?: Fetched<DeletionImpact>;
  /** Adds the state of the store's outside services to its details. */
  connections?: Fetched<Connection[]> & ConnectionChecks;
}

export interface StoreChanges {
  onCreate: (store: NewStore) => Promise<SubmitResult<StoreField>>;
  /** Receives only the fields that changed, and is not called when none did. */
  onUpdate: (id: string, change: StoreChange) => Promise<SubmitResult<StoreField>>;
  onSetActive: (id: string, isActive: boolean) => Promise<SubmitResult>;
  onDelete: (id: string) => Promise<SubmitResult>;
}

/** The older way to supply `StoreDialogData`, in which the screen calls loaders. Prefer `dialogData`. */
export interface StoreActions extends StoreChanges {
  /** The store with its keys. Asked for each time its details or its form open. */
  onLoadStore: (id: string) => Promise<Loadable<Store>>;
  /** Without it, the delete dialog gives no figures. */
  onLoadImpact?: (id: string) => Promise<Loadable<DeletionImpact>>;
  /** Adds the state of the store's outside services to its details. */
  connections?: ConnectionActions;
}

export type StoreDialog = { kind: 'add' } | { kind: 'details' | 'edit' | 'delete'; store: Store };
