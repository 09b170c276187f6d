import type { Generated } from 'kysely';

export interface CloverSalesTable {
  id: Generated<string>;
  storeId: string;
  cloverOrderId: string;
  /** What the sale is worth now, as Clover last reported it. */
  cents: number;
  /** How much of that a member has been credited with. */
  creditedCents: Generated<number>;
  paidAt: Date;
  modifiedAt: Date;
}

declare module '../../platform/database/tables' {
  interface Tables {
    cloverSales: CloverSalesTable;
    /** A sale has one order, and one more for each payment that came after it was credited. */
    cloverSaleOrders: { orderId: string; storeId: string; saleId: string };
  }
}
