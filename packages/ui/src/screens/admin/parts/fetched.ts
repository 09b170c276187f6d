import type { Loadable } from '../../../patterns/Loaded/loadable';

/** What the host has fetched for an open dialog. Spread it into `Loaded`. */
export interface Fetched<Data> {
  value: Loadable<Data>;
  onRetry: () => void;
}

/** Which dialog a screen has open, and on which record. */
export interface OpenDialog<Kind extends string = string> {
  kind: Kind;
  id?: string;
}
