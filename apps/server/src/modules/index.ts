import type { Module } from '../platform/module';
import { accounts } from './accounts/routes';
import { auth } from './auth/routes';
import { checkouts } from './checkouts/routes';
import { customers } from './customers/routes';
import { groups } from './groups/routes';
import { imports } from './imports/routes';
import { ledger } from './ledger/routes';
import { members } from './members/routes';
import { orders } from './orders/routes';
import { oversight } from './oversight/routes';
import { promotions } from './promotions/routes';
import { redemptions } from './redemptions/routes';
import { rewards } from './rewards/routes';
import { stores } from './stores/routes';
import { system } from './system/routes';

export const modules: Module[] = [
  system,
  auth,
  stores,
  accounts,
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
];
