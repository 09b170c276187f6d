import type { LedgerKind } from '@regulars/domain/points';
import type { PlainDate } from '@regulars/domain/time';

/**
 * | Measure         | Subject                   | Amount                            |
 * | --------------- | ------------------------- | --------------------------------- |
 * | a ledger kind   |                           | points                            |
 * | `visit`         |                           |                                   |
 * | `sale`          | the account that awarded  | cents                             |
 * | `refunded_sale` | the account that awarded  | cents, on the day of the sale     |
 * | `reward`        | the reward                | points, without cancelled ones    |
 */
export type Measure = LedgerKind | 'visit' | 'sale' | 'refunded_sale' | 'reward';

/** Kept by triggers. A day may have several rows for one measure and subject, so always sum. */
export interface DailyTotalsTable {
  storeId: string;
  measure: Measure;
  localDay: PlainDate;
  subjectId: string | null;
  count: number;
  amount: number;
}

/** Kept by a trigger: the days on which one account awarded one customer many times. */
export interface RepeatAwardsTable {
  storeId: string;
  localDay: PlainDate;
  createdBy: string;
  customerId: string;
  awards: number;
  amountCents: number;
  lastAt: Date;
}

declare module '../../platform/database/tables' {
  interface Tables {
    dailyTotals: DailyTotalsTable;
    repeatAwards: RepeatAwardsTable;
  }
}
