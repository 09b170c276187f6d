import {
  checkIn,
  getCustomer,
  listCustomerPoints,
  recordSmsConsent,
  registerCustomer,
} from '@regulars/domain/contract';
import { route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { listOwnEntries } from '../ledger/service';
import { checkInCustomer, register, setConsentBox } from './joining-service';
import { describeCustomer, readMember } from './profile-service';

export const members: Module = {
  routes: [
    route(checkIn, ({ body, inStore }) => inStore((tx) => checkInCustomer(tx, body.phone))),
    route(registerCustomer, ({ body, inStore }) =>
      inStore(async (tx) => ({ customer: await register(tx, body) })),
    ),
    route(recordSmsConsent, ({ body, inStore }) =>
      inStore(async (tx) => ({ smsConsent: await setConsentBox(tx, body.phone, body.smsConsent) })),
    ),
    route(getCustomer, ({ query, inStore }) =>
      inStore(async (tx) => describeCustomer(tx, await readMember(tx, 'phone', query.phone))),
    ),
    route(listCustomerPoints, ({ query, page, inStore }) =>
      inStore(async (tx) => {
        const { id } = await readMember(tx, 'phone', query.phone);
        return listOwnEntries(tx, id, page);
      }),
    ),
  ],
};
