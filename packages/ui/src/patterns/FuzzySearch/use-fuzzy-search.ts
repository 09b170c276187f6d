import type Fuse from 'fuse.js';
import { useEffect, useMemo, useState } from 'react';

export interface FuzzySearchOptions<Item> {
  /** The texts to search in each item. Define it outside the component, as it keys the index. */
  texts: (item: Item) => string[];
  /** 0 needs an exact match and 1 matches anything. Defaults to 0.3. */
  threshold?: number;
}

/** Fetches Fuse.js the first time it is needed. */
function useFuseClass(isNeeded: boolean): typeof Fuse | undefined {
  const [loaded, setLoaded] = useState<{ default: typeof Fuse }>();
  useEffect(() => {
    if (isNeeded) import('fuse.js').then(setLoaded, console.error);
  }, [isNeeded]);
  return loaded?.default;
}

/**
 * The items that match `query`, best first, forgiving typos; all of them while it is blank. Until
 * Fuse.js has arrived, or if it cannot be fetched, the matches are those that contain the query.
 */
export function useFuzzySearch<Item>(
  items: readonly Item[],
  query: string,
  { texts, threshold = 0.3 }: FuzzySearchOptions<Item>,
): readonly Item[] {
  const pattern = query.trim();
  const FuseClass = useFuseClass(pattern !== '');
  const index = useMemo(
    () =>
      FuseClass &&
      new FuseClass(items, {
        threshold,
        ignoreLocation: true,
        ignoreDiacritics: true,
        keys: [{ name: 'texts', getFn: texts }],
      }),
    [FuseClass, items, texts, threshold],
  );

  return useMemo(() => {
    if (pattern === '') return items;
    if (index) return index.search(pattern).map(({ item }) => item);
    const needle = pattern.toLowerCase();
    return items.filter((item) => texts(item).some((text) => text.toLowerCase().includes(needle)));
  }, [index, items, pattern, texts]);
}
