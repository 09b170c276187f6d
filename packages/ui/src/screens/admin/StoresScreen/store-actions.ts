import type { Connection, Service } from '@regulars/domain/connections';
import type { DeletionImpact } from '@regulars/domain/oversight';
import type {
  NewStore,
  ProgramMove,
  Store,
  StoreChange,
  StoreField,
} from '@regulars/domain/stores';
import type { MadeResult, SubmitResult } from '../../../patterns/Form/submit-result';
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

/** What a server with programs adds. */
export interface ProgramActions {
  /** Every store, to choose from in the open dialog. */
  stores: Fetched<Store[]>;
  /** Counts what `onMove` would do, and changes nothing. */
  onPreviewMove: (storeId: string, programId: string) => Promise<MadeResult<ProgramMove>>;
  onMove: (storeId: string, programId: string) => Promise<SubmitResult>;
  onViewAsOwner: (storeId: string) => Promise<SubmitResult>;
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

export type StoreDialog =
  | { kind: 'add'; isFirst?: boolean }
  | { kind: 'details' | 'edit' | 'delete' | 'move'; store: Store };

export function findStore({ stores: { value } }: ProgramActions, id: string): Store | undefined {
  return value.status === 'ready' ? value.data.find((store) => store.id === id) : undefined;
}
