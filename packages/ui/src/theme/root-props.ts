import type { CSSProperties } from 'react';

/** What every component passes to its outermost element, along with any `data-*` attribute. */
export interface RootProps {
  className?: string;
  style?: CSSProperties;
}

/** For a component that reads its other props by name and has no rest to spread. */
export function dataAttributes(props: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(props).filter(([name]) => name.startsWith('data-')));
}
