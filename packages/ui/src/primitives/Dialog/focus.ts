const DIALOG = '[role="dialog"], [role="alertdialog"]';
const FIELD =
  ':is(input:not([type="hidden"], [readonly]), textarea, [role="combobox"], [role="spinbutton"]):not(:disabled, [tabindex="-1"])';

const openersByDialog = new WeakMap<Element, HTMLElement[]>();

/** The focused element and, if it is in a dialog that may close first, whatever opened that one. */
export function findOpeners(): HTMLElement[] {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return [];
  const dialog = focused.closest(DIALOG);
  return [focused, ...((dialog && openersByDialog.get(dialog)) ?? [])];
}

export function rememberOpeners(dialog: Element, openers: HTMLElement[]): void {
  openersByDialog.set(dialog, openers);
}

/** Leaves focus alone if something else, such as the next dialog, has already taken it. */
export function returnFocus(openers: HTMLElement[]): void {
  if (document.activeElement !== document.body) return;
  openers.find((opener) => opener.isConnected)?.focus();
}

/** The first field; in an alert the first action, which is the safe one; else the dialog itself. */
export function focusStart(dialog: HTMLElement): void {
  const safeAction = dialog.role === 'alertdialog' ? '[data-dialog-footer] button' : FIELD;
  (
    dialog.querySelector<HTMLElement>(FIELD) ??
    dialog.querySelector<HTMLElement>(safeAction) ??
    dialog
  ).focus();
}

/** A ref that makes a box a tab stop while it overflows, so that the keyboard can scroll it. */
export function focusableWhileScrolling(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  const update = (): void => {
    const overflows = box.scrollHeight > box.clientHeight;
    box.toggleAttribute('data-overflows', overflows);
    if (overflows) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  };
  // jsdom has no layout to observe.
  if (typeof ResizeObserver === 'undefined') return undefined;
  // A frame later, because the update resizes what is observed, which browsers report as an error.
  const observer = new ResizeObserver(() => requestAnimationFrame(update));
  for (const element of [box, ...box.children]) observer.observe(element);
  update();
  return () => observer.disconnect();
}
