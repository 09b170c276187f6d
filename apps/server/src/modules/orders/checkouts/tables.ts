import type { Generated } from 'kysely';

/** A checkout waits while it is `pending` or `prompted`. */
export type CheckoutStatus = 'pending' | 'prompted' | 'dismissed' | 'settled';

export interface CheckoutsTable {
  id: Generated<string>;
  position: Generated<number>;
  storeId: string;
  customerId: string;
  status: CheckoutStatus;
  createdAt: Date;
}

declare module '../../../platform/database/tables' {
  interface Tables {
    checkouts: CheckoutsTable;
  }
}
