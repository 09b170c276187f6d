import { Command } from 'commander';
import { verifyBalances } from '../modules/ledger';
import { verifyTotals } from '../modules/reports';
import { OperatorError } from '../platform/errors';
import { withServices } from './run-command';

export const verifyCommand = new Command('verify')
  .description(
    'Check every balance against its ledger, and the totals of reports against their rows',
  )
  .action(async () => {
    const { checked, mismatches, totals } = await withServices(async ({ database }) => ({
      ...(await verifyBalances(database)),
      totals: await verifyTotals(database),
    }));
    for (const { customerId, storeId, balance, ledgerSum } of mismatches) {
      console.log(
        `Customer ${customerId} of store ${storeId}: balance ${balance}, ledger ${ledgerSum}`,
      );
    }
    for (const { measure, localDay, storeId, countOver, amountOver } of totals) {
      console.log(
        `Total "${measure}" for ${localDay ?? 'all time'} of store ${storeId}: count off by ${countOver}, amount by ${amountOver}`,
      );
    }
    if (mismatches.length > 0) {
      throw new OperatorError(
        `Balances that differ from their ledger: ${mismatches.length} of ${checked}.`,
      );
    }
    if (totals.length > 0)
      throw new OperatorError(`Totals that differ from their rows: ${totals.length}.`);
    console.log(`Every balance equals its ledger (${checked} checked), and every total its rows.`);
  });
