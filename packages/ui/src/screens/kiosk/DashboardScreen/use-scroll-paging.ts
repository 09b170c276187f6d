import { useEffect, useRef, useState, type RefObject } from 'react';

export const PAGE_SIZE = 3;
const THRESHOLD_PX = 40;
const DELAY_MS = 700;

interface ScrollPaging {
  listRef: RefObject<HTMLElement | null>;
  shownCount: number;
  hasMore: boolean;
}

function scrollerOf(element: HTMLElement | null): HTMLElement | null {
  if (!element || getComputedStyle(element).overflowY === 'auto') return element;
  return scrollerOf(element.parentElement);
}

/**
 * Reveals three more rows whenever the list's scroller is near its end. A list too short to
 * scroll counts as being at its end, so it fills itself.
 */
export function useScrollPaging(loadedCount: number): ScrollPaging {
  const listRef = useRef<HTMLElement>(null);
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  const hasMore = shownCount < loadedCount;

  useEffect(() => {
    const scroller = scrollerOf(listRef.current);
    if (!hasMore || !scroller) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const check = (): void => {
      if (scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight > THRESHOLD_PX) return;
      timer ??= setTimeout(() => setShownCount(shownCount + PAGE_SIZE), DELAY_MS);
    };
    // Fires at once, and again when the tablet is turned.
    const observer = new ResizeObserver(check);
    observer.observe(scroller);
    scroller.addEventListener('scroll', check, { passive: true });
    return () => {
      clearTimeout(timer);
      observer.disconnect();
      scroller.removeEventListener('scroll', check);
    };
  }, [hasMore, shownCount]);

  return { listRef, shownCount, hasMore };
}
