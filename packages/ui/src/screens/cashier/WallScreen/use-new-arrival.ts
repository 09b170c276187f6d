import type { Redemption } from '@regulars/domain/redemptions';
import { useEffect, useState } from 'react';

const HIGHLIGHT_MS = 3500;

function arrivalIn(
  after: readonly Redemption[],
  before: readonly Redemption[],
): string | undefined {
  const [top] = after;
  // By id, not by count: one deletion and one arrival leave the count unchanged.
  return top && !before.some(({ id }) => id === top.id) ? top.id : undefined;
}

/** The id of a redemption that has just appeared, for 3.5 seconds. The first load has none. */
export function useNewArrival(redemptions: readonly Redemption[] | undefined): string | undefined {
  const [known, setKnown] = useState(redemptions);
  const [newId, setNewId] = useState<string>();

  if (redemptions && redemptions !== known) {
    setKnown(redemptions);
    const arrival = known && arrivalIn(redemptions, known);
    if (arrival) setNewId(arrival);
  }

  useEffect(() => {
    if (!newId) return;
    const timer = setTimeout(() => setNewId(undefined), HIGHLIGHT_MS);
    return () => clearTimeout(timer);
  }, [newId]);

  return newId;
}
