import type { Module } from '../platform/module';
import { accounts } from './accounts/routes';
import { auth } from './auth/routes';
import { stores } from './stores/routes';
import { system } from './system/routes';

export const modules: Module[] = [
  system,
  auth,
  stores,
  accounts,
];
