import type { PromotionType } from '@regulars/domain/promotions';
import type { OfferColumns } from '../tables';

export interface PromotionsTable extends OfferColumns<PromotionType> {
  /** As the owner gave it: a plain date, or an ISO 8601 moment. */
  startDate: string;
  endDate: string;
  isActive: boolean;
  archivedAt: Date | null;
}

declare module '../../../platform/database/tables' {
  interface Tables {
    promotions: PromotionsTable;
  }
}
