import { useEffectEvent, useLayoutEffect } from 'react';

/** Calls `onPress` on Alt plus the key with this `code`, unless a dialog has the keyboard. */
export function useAltShortcut(code: string, onPress: () => void): void {
  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    if (!event.altKey || event.ctrlKey || event.metaKey || event.code !== code) return;
    if (document.querySelector('[role="dialog"], [role="alertdialog"]')) return;
    event.preventDefault();
    onPress();
  });

  // Before the paint: a shortcut that is on screen must already work, however busy the till is.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => handleKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
