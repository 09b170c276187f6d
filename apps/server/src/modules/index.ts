import type { Module } from '../platform/module';
import { accounts } from './accounts';
import { clover } from './clover';
import { connections } from './connections';
import { customerManagement } from './customer-management';
import { customers } from './customers';
import { earning } from './earning';
import { imports } from './imports';
import { ledger } from './ledger';
import { membership } from './membership';
import { offers } from './offers';
import { orders } from './orders';
import { oversight } from './oversight';
import { reports } from './reports';
import { storeManagement } from './store-management';
import { stores } from './stores';
import { system } from './system';
import { texts } from './texts';

/** In the order of `floors.ts`, which is also the order in which hooks run. */
export const modules: Module[] = [
  system,
  accounts,
  stores,
  customers,
  ledger,
  offers,
  connections,
  orders,
  membership,
  texts,
  clover,
  customerManagement,
  imports,
  storeManagement,
  reports,
  earning,
  oversight,
];
