import { accountErrorRoutes } from '@regulars/domain/accounts';
import {
  createCashier,
  getCashierReport,
  listCashiers,
  resetCashierPassword,
  updateCashier,
} from '@regulars/domain/contract';
import { CashiersScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { editedFields } from '../../api/edited-fields';
import { joinLoadables } from '../../api/join-loadables';
import { oncePerDialog } from '../../api/once-per-dialog';
import { submit } from '../../api/submit';
import { useQuery, useWholeList } from '../../api/use-query';
import { loginAddress } from './login-address';
import { useManualRefresh } from './use-manual-refresh';
import { usePeriod } from './use-period';

export function CashiersPage(): ReactNode {
  const choice = usePeriod();
  const cashiers = useWholeList(listCashiers, {});
  const report = useQuery(
    getCashierReport,
    { query: { period: choice.period } },
    { keepPreviousData: true },
  );
  const routes = accountErrorRoutes;

  return (
    <CashiersScreen
      {...choice}
      team={joinLoadables(cashiers.state, report.state, (all, totals) => ({
        cashiers: all,
        report: totals,
      }))}
      tillAddress={loginAddress('cashier')}
      onRetry={useManualRefresh(cashiers, report).onRefresh}
      onCreate={(body) =>
        submit(
          () =>
            oncePerDialog((key) => api.call(createCashier, { body }, key)).finally(() =>
              cashiers.refresh(),
            ),
          { routes },
        )
      }
      onEdit={(id, fields) =>
        submit(
          async () => {
            const body = await editedFields(
              fields,
              cashiers.data?.find((shown) => shown.id === id),
            );
            await api.call(updateCashier, { params: { id }, body });
            await cashiers.refresh();
          },
          {
            routes,
          },
        )
      }
      onResetPassword={(id, password) =>
        submit(() => api.call(resetCashierPassword, { params: { id }, body: { password } }), {
          routes,
        })
      }
      onActiveChange={(id, isActive) =>
        submit(() =>
          api.call(updateCashier, { params: { id }, body: { isActive } }).then(cashiers.refresh),
        )
      }
    />
  );
}
