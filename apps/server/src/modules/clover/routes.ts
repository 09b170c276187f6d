import { linkSale, listUnlinkedSales } from '@regulars/domain/contract';
import { route, type Route } from '../../platform/http/route';
import { handleJob, jobType, recurringJob, type JobHandler } from '../../platform/jobs/job';
import { enqueueForConnectedStores } from '../connections';
import { pollStore } from './polling-service';
import { linkSaleToCheckout, pageOfUnlinkedSales } from './sale-service';

const pollJob = jobType<{ storeId: string }>('clover.poll');

export const cloverRoutes: Route[] = [
  route(listUnlinkedSales, ({ page, inStore }) => inStore((tx) => pageOfUnlinkedSales(tx, page))),
  route(linkSale, ({ params, body, inStore }) =>
    inStore((tx) => linkSaleToCheckout(tx, params.id, body.checkoutId)),
  ),
];

export const cloverJobs: JobHandler[] = [
  recurringJob(
    'clover.schedule',
    (config) => config.CLOVER_POLL_SECONDS,
    (services) => enqueueForConnectedStores(services, 'clover', pollJob),
  ),
  handleJob(pollJob, ({ services, payload }) => pollStore(services, payload.storeId)),
];
