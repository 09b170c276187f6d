/** Data on its way to a screen. A failed refresh keeps the last data and sets `refreshError`. */
export type Loadable<T> =
  | { status: 'loading' }
  | { status: 'failed'; message: string }
  | { status: 'ready'; data: T; refreshError?: string };
