import { localTime, tierFor, tiersAbove } from '@regulars/domain/internal';
import { roundToHundredths, type Standing } from '@regulars/domain/points';
import type { StoreTransaction } from '../../platform/database/transaction';
import { listOpenGifts, withdrawTierGifts } from '../offers';
import { termsOf } from '../stores';
import { readSaleFacts, type SaleFacts } from './queries';

export async function readStanding(
  tx: StoreTransaction,
  customerId: string,
  known?: SaleFacts,
): Promise<Standing> {
  const { tiers } = termsOf(tx.store);
  const { yearCents, isCoolingDown } = (known ?? (await readSaleFacts(tx, customerId))).history;
  return {
    localTime: localTime(tx.now, tx.store.timezone),
    yearSpend: tiers.length > 0 ? yearCents / 100 : 0,
    isCoolingDown,
    tier: tierFor(tiers, yearCents),
    nextTier: tiersAbove(tiers, yearCents)[0],
    gifts: await listOpenGifts(tx, customerId),
  };
}

/** For a refund that has been recorded: the tiers that only the refunded cents had reached. */
export async function withdrawLostTierGifts(
  tx: StoreTransaction,
  customerId: string,
  refundedCents: number,
): Promise<void> {
  const { tiers } = termsOf(tx.store);
  if (tiers.length === 0) return;
  const { yearCents } = (await readSaleFacts(tx, customerId)).history;
  const lost = tiersAbove(tiers, yearCents).filter(
    ({ minSpend }) => roundToHundredths(minSpend) <= yearCents + refundedCents,
  );
  await withdrawTierGifts(tx, customerId, lost);
}
