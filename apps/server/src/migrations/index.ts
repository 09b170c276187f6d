import type { Migrations } from '../platform/database/migrate';
import { platform } from './001-platform';
import { loyalty } from './002-loyalty';

export const migrations: Migrations = {
  '001-platform': platform,
  '002-loyalty': loyalty,
};
