import { linkSale, listUnlinkedSales } from '@regulars/domain/contract';
import { route } from '../../platform/http/route';
import { handleJob, jobType, recurringJob } from '../../platform/jobs/job';
import type { Module } from '../../platform/module';
import { enqueueForConnectedStores } from '../connections/service';
import { pollStore } from './polling-service';
import { linkSaleToCheckout, pageOfUnlinkedSales } from './sale-service';

const pollJob = jobType<{ storeId: string }>('clover.poll');

export const clover: Module = {
  routes: [
    route(listUnlinkedSales, ({ page, inStore }) => inStore((tx) => pageOfUnlinkedSales(tx, page))),
    route(linkSale, ({ params, body, inStore }) =>
      inStore((tx) => linkSaleToCheckout(tx, params.id, body.checkoutId)),
    ),
  ],
  jobs: [
    recurringJob(
      'clover.schedule',
      (config) => config.CLOVER_POLL_SECONDS,
      (services) => enqueueForConnectedStores(services, 'clover', pollJob),
    ),
    handleJob(pollJob, ({ services, payload }) => pollStore(services, payload.storeId)),
  ],
};
