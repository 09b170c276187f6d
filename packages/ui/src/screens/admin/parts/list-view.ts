/** What a list shows. The host keeps it, typically in the URL. */
export interface ListView {
  query: string;
  /** From 1. */
  page: number;
}

export interface ListScreenProps<View extends ListView = ListView> {
  view: View;
  /** Names only what changed. A query is reported once typing has paused for 300 ms. */
  onViewChange: (change: Partial<View>) => void;
  onRetry: () => void;
}

export const STORES_PER_PAGE = 9;
/** For owners, groups and administrators. Fills rows of two, three or four. */
export const CARDS_PER_PAGE = 24;
export const AUDIT_ENTRIES_PER_PAGE = 25;
