import type { Module } from '../platform/module';
import { cashiers } from './accounts/cashier-routes';
import { accounts } from './accounts/routes';
import { auth } from './auth/routes';
import { checkouts } from './checkouts/routes';
import { clover } from './clover/routes';
import { connections } from './connections/routes';
import { customers } from './customers/routes';
import { devices } from './devices/routes';
import { groups } from './groups/routes';
import { highLevel } from './highlevel/routes';
import { imports } from './imports/routes';
import { ledger } from './ledger/routes';
import { members } from './members/routes';
import { orders } from './orders/routes';
import { oversight } from './oversight/routes';
import { promotions } from './promotions/routes';
import { redemptions } from './redemptions/routes';
import { reports } from './reports/routes';
import { rewards } from './rewards/routes';
import { settings } from './settings/routes';
import { stores } from './stores/routes';
import { system } from './system/routes';
import { texts } from './texts/routes';

export const modules: Module[] = [
  system,
  auth,
  stores,
  settings,
  accounts,
  cashiers,
  devices,
  groups,
  oversight,
  ledger,
  members,
  customers,
  imports,
  checkouts,
  orders,
  rewards,
  promotions,
  redemptions,
  reports,
  connections,
  texts,
  highLevel,
  clover,
];
