import { useState, type MouseEvent, type ReactNode } from 'react';

interface PagesProps {
  start: string;
  children: (address: URL) => ReactNode;
}

/** A router for a journey: following a link changes the page, and leaves the frame where it is. */
export function Pages({ start, children }: PagesProps): ReactNode {
  const [path, setPath] = useState(start);

  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a[href^="/"]');
    if (!link) return;
    event.preventDefault();
    setPath(link.getAttribute('href') ?? start);
  }

  return <div onClick={follow}>{children(new URL(path, location.origin))}</div>;
}
