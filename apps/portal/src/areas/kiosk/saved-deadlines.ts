const NAMES = ['idle', 'farewell'] as const;

export type DeadlineName = (typeof NAMES)[number];

const keyOf = (name: DeadlineName): string => `kiosk_${name}_deadline`;

export function readDeadline(name: DeadlineName): number | undefined {
  return Number(sessionStorage.getItem(keyOf(name))) || undefined;
}

export function saveDeadline(name: DeadlineName, deadline: number | undefined): void {
  if (deadline === undefined) sessionStorage.removeItem(keyOf(name));
  else sessionStorage.setItem(keyOf(name), String(deadline));
}

export function forgetDeadlines(): void {
  for (const name of NAMES) saveDeadline(name, undefined);
}
