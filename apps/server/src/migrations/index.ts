import type { Migrations } from '../platform/database/migrate';
import { platform } from './001-platform';

export const migrations: Migrations = {
  '001-platform': platform,
};
