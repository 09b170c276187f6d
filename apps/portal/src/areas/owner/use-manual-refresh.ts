import { useState } from 'react';

interface ManualRefresh {
  isRefreshing: boolean;
  onRefresh: () => void;
}

/** For a Refresh button, which should spin when it is pressed but not at every poll. */
export function useManualRefresh(...queries: { refresh: () => Promise<void> }[]): ManualRefresh {
  const [isRefreshing, setIsRefreshing] = useState(false);
  return {
    isRefreshing,
    onRefresh() {
      setIsRefreshing(true);
      void Promise.all(queries.map((query) => query.refresh())).then(() => setIsRefreshing(false));
    },
  };
}
