import { ConfirmDialog } from '@regulars/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

const BACK = -1;

/** While mounted, asks before a link, the Back button or closing the tab drops unsaved changes. */
export function LeaveGuard(): ReactNode {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const [target, setTarget] = useState<string | typeof BACK>();
  const isLeaving = useRef(false);
  // Back cannot be cancelled, so it is given a second entry for this page to land on.
  const addEntry = useEffectEvent(() => {
    const { usr } = history.state as { usr?: { isGuard?: boolean } | null };
    if (!usr?.isGuard) void navigate(pathname + search, { state: { isGuard: true } });
  });

  useEffect(() => {
    if (target !== undefined || isLeaving.current) return;
    addEntry();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    function holdLink(event: MouseEvent): void {
      const link = event.target instanceof Element && event.target.closest('a[href^="/"]');
      if (
        !link ||
        link.getAttribute('href') === location.pathname ||
        event.metaKey ||
        event.ctrlKey
      )
        return;
      event.preventDefault();
      setTarget(link.getAttribute('href') ?? undefined);
    }
    document.addEventListener('click', holdLink, options);
    window.addEventListener('popstate', () => setTarget(BACK), options);
    window.addEventListener('beforeunload', (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, [target]);

  if (target === undefined) return null;
  return (
    <ConfirmDialog
      isOpen
      onOpenChange={() => setTarget(undefined)}
      tone="caution"
      title="Leave without saving?"
      description="Your changes on this page will be lost."
      cancelLabel="Keep Editing"
      confirmLabel="Leave"
      onConfirm={() => {
        isLeaving.current = true;
        void (target === BACK ? navigate(BACK) : navigate(target, { replace: true }));
      }}
    />
  );
}
