import type { RewardType } from '@regulars/domain/rewards';
import type { Generated } from 'kysely';

/** What rewards, promotions and their redemptions share. */
export interface OfferColumns<Type> {
  id: Generated<string>;
  position: Generated<number>;
  storeId: string;
  name: string;
  description: string | null;
  category: string | null;
  type: Type;
  valueHundredths: number | null;
  createdAt: Date;
}

export interface RewardsTable extends OfferColumns<RewardType> {
  pointsRequired: number;
  /** 0 is no limit. */
  dailyLimit: number;
  isRepeatable: boolean;
  isActive: boolean;
  archivedAt: Date | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    rewards: RewardsTable;
  }
}
