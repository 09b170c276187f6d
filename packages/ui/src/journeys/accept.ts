/** Makes a change to a journey's state, and answers as a server that agrees. */
export function accept(change?: () => void): Promise<{ ok: true }> {
  change?.();
  return Promise.resolve({ ok: true });
}

export const changed = <Item extends { id: string }>(
  items: Item[],
  id: string,
  change: Partial<Item>,
): Item[] => items.map((item) => (item.id === id ? { ...item, ...change } : item));
