import { useOutletContext } from 'react-router-dom';

export const CASHIER_PATHS = { dashboard: '/cashier/dashboard', orders: '/cashier/orders' };

export interface TillContext {
  storeId: string;
  /** Live events are arriving, so nothing needs to poll. */
  isLive: boolean;
  startAward: () => void;
  logOut: () => void;
}

export function useTill(): TillContext {
  return useOutletContext<TillContext>();
}
