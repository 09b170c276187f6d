import { Command } from 'commander';
import { verifyBalances } from '../modules/ledger/verify-service';
import { OperatorError } from '../platform/errors';
import { withServices } from './run-command';

export const verifyCommand = new Command('verify')
  .description("Check that every customer's balance equals the sum of their ledger")
  .action(async () => {
    const { checked, mismatches } = await withServices(({ database }) => verifyBalances(database));
    for (const { customerId, storeId, balance, ledgerSum } of mismatches) {
      console.log(
        `Customer ${customerId} of store ${storeId}: balance ${balance}, ledger ${ledgerSum}`,
      );
    }
    if (mismatches.length > 0) {
      throw new OperatorError(
        `Balances that differ from their ledger: ${mismatches.length} of ${checked}.`,
      );
    }
    console.log(`Every balance equals its ledger (${checked} checked).`);
  });
