import type { Clock } from './clock';
import type { Config } from './config';
import type { Database } from './database/database';
import type { Log } from './log';
import type { Secrets } from './secrets';

export interface DemoSignIn {
  role: 'admin' | 'owner' | 'cashier';
  email: string;
  password: string;
  storeName?: string;
}

/** What routes, jobs and commands are given to work with. */
export interface Services {
  config: Config;
  clock: Clock;
  database: Database;
  secrets: Secrets;
  log: Log;
  /** Present only while serving the demo, which must never reach an outside service. */
  demo?: { signIns: DemoSignIn[] };
}
