import {
  checkIn,
  getCustomer,
  listCustomerPoints,
  recordSmsConsent,
  registerCustomer,
} from '@regulars/domain/contract';
import { route, type Route } from '../../platform/http/route';
import { describeCustomer, readCustomer } from '../ledger';
import { readStanding } from '../orders';
import { listOwnEntries } from './history-service';
import { checkInCustomer, register, setConsentBox } from './joining-service';

export const membershipRoutes: Route[] = [
  route(checkIn, ({ body, inStore }) => inStore((tx) => checkInCustomer(tx, body.phone))),
  route(registerCustomer, ({ body, inStore }) =>
    inStore(async (tx) => ({ customer: await register(tx, body) })),
  ),
  route(recordSmsConsent, ({ body, inStore }) =>
    inStore(async (tx) => ({ smsConsent: await setConsentBox(tx, body.phone, body.smsConsent) })),
  ),
  route(getCustomer, ({ query, inStore }) =>
    inStore(async (tx) => {
      const customer = await readCustomer(tx, 'phone', query.phone);
      return {
        ...(await describeCustomer(tx, customer)),
        standing: await readStanding(tx, customer.id),
      };
    }),
  ),
  route(listCustomerPoints, ({ query, page, inStore }) =>
    inStore(async (tx) => {
      const { id } = await readCustomer(tx, 'phone', query.phone);
      return listOwnEntries(tx, id, page);
    }),
  ),
];
