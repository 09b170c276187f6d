import type { Module } from '../platform/module';
import { accounts } from './accounts';
import { apiKeys } from './api-keys';
import { codes } from './codes';
import { connections } from './connections';
import { customerManagement } from './customer-management';
import { customers } from './customers';
import { earning } from './earning';
import { imports } from './imports';
import { ledger } from './ledger';
import { logos } from './logos';
import { member } from './member';
import { membership } from './membership';
import { offers } from './offers';
import { orders } from './orders';
import { oversight } from './oversight';
import { registers } from './registers';
import { reports } from './reports';
import { sales } from './sales';
import { storeManagement } from './store-management';
import { stores } from './stores';
import { system } from './system';
import { texts } from './texts';
import { wallets } from './wallets';
import { webhooks } from './webhooks';

/** In the order of `floors.ts`, which is also the order in which hooks run. */
export const modules: Module[] = [
  system,
  accounts,
  apiKeys,
  stores,
  customers,
  codes,
  logos,
  ledger,
  offers,
  connections,
  orders,
  membership,
  wallets,
  texts,
  registers,
  sales,
  webhooks,
  customerManagement,
  imports,
  storeManagement,
  member,
  reports,
  earning,
  oversight,
];
