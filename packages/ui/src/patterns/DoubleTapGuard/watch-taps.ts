/** Longer than a system's double click: an unsure finger taps again more slowly. */
const DOUBLE_TAP_MS = 900;

const CONTROL = 'button, a[href], [role="button"], [role="menuitem"]';

export interface TapSpot {
  x: number;
  y: number;
  tappedAt: number;
  /** For how much longer a tap here would be the second of a pair. */
  remainingMs: number;
}

// A modal dialog hides the rest of the page from screen readers, which tells without a layout.
const isOutOfReach = (control: Element): boolean =>
  !control.isConnected || control.closest('[aria-hidden="true"]') !== null;

/** Reports each tap whose control is out of reach before a second tap could land. Returns a stop. */
export function watchTaps(onControlReplaced: (spot: TapSpot) => void): () => void {
  let observer: MutationObserver | undefined;

  function watch({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
    const control = target instanceof Element && target.closest(CONTROL);
    const isFromKeyboard = detail === 0;
    if (!control || isFromKeyboard) return;
    const tappedAt = performance.now();

    observer?.disconnect();
    observer = new MutationObserver((_changes, self) => {
      const remainingMs = tappedAt + DOUBLE_TAP_MS - performance.now();
      if (remainingMs > 0 && !isOutOfReach(control)) return;
      self.disconnect();
      if (remainingMs > 0) onControlReplaced({ x, y, tappedAt, remainingMs });
    });
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['aria-hidden'],
    });
  }

  document.addEventListener('click', watch, { capture: true });
  return () => {
    document.removeEventListener('click', watch, { capture: true });
    observer?.disconnect();
  };
}
