import { useEffect, useEffectEvent, useState } from 'react';
import type { SubmitResult } from '../Form/submit-result';

const HOLD_MS = 5000;
const SETTLE_MS = 500;

export interface SteadyRowsOptions<Row> {
  /** A stable identity for a row. */
  rowKey: (row: Row) => string;
  /** Names the page, filter or search. When it changes, the rows are another list and nothing is held. */
  listKey?: string | number;
  /** Also holds a row that someone else removed. Not for a list whose rows move to other pages. */
  keepsDeparted?: boolean;
}

export interface SteadyRows<Row, Outcome> {
  /** What to render. While a row is held, all keep their places and newcomers join at the end. */
  rows: readonly Row[];
  /** Runs a row's action. If it is accepted, `outcome` is the row's for as long as it is held. */
  act: <Result extends SubmitResult<string>>(
    row: Row,
    outcome: Outcome | undefined,
    action: () => Promise<Result>,
  ) => Promise<Result>;
  outcomeOf: (row: Row) => Outcome | undefined;
  /** It has left the list and only keeps its place, so it must offer no action of its own. */
  isGone: (row: Row) => boolean;
  /** The rows have only just closed up. A tap that is on its way was aimed at another row. */
  isSettling: boolean;
}

interface Mark<Outcome> {
  outcome?: Outcome;
  isActing: boolean;
}

/** Keeps a list's rows where they are until five seconds after the last action on any of them. */
export function useSteadyRows<Row, Outcome = never>(
  rows: readonly Row[],
  { rowKey, listKey, keepsDeparted = false }: SteadyRowsOptions<Row>,
): SteadyRows<Row, Outcome> {
  const [placed, setPlaced] = useState({ listKey, rows });
  const [marks, setMarks] = useState<ReadonlyMap<string, Mark<Outcome>>>(new Map());
  const [isSettling, setIsSettling] = useState(false);

  const byKey = (list: readonly Row[]): Map<string, Row> =>
    new Map(list.map((row) => [rowKey(row), row]));
  const orderOf = (list: readonly Row[]): string => JSON.stringify(list.map(rowKey));

  const current = byKey(rows);
  const departedCount = placed.rows.filter((row) => !current.has(rowKey(row))).length;
  const isSameList = placed.listKey === listKey;
  const isHolding = isSameList && (marks.size > 0 || (keepsDeparted && departedCount > 0));
  // A map keeps a key's first place and its last value.
  const shown = isHolding ? [...byKey([...placed.rows, ...rows]).values()] : rows;

  if (!isSameList || orderOf(shown) !== orderOf(placed.rows)) setPlaced({ listKey, rows: shown });
  if (!isSameList) setMarks(new Map());

  const release = useEffectEvent(() => {
    setIsSettling(!shown.slice(0, rows.length).every((row, index) => row === rows[index]));
    setPlaced({ listKey, rows });
    setMarks(new Map());
  });

  useEffect(() => {
    if (!isHolding || [...marks.values()].some(({ isActing }) => isActing)) return;
    const timer = setTimeout(() => release(), HOLD_MS);
    return () => clearTimeout(timer);
  }, [isHolding, marks, departedCount]);

  useEffect(() => {
    if (!isSettling) return;
    const timer = setTimeout(() => setIsSettling(false), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [isSettling]);

  function mark(row: Row, change: Mark<Outcome>): void {
    const key = rowKey(row);
    setMarks((all) => new Map(all).set(key, { ...all.get(key), ...change }));
  }

  return {
    rows: shown,
    isSettling,
    outcomeOf: (row) => marks.get(rowKey(row))?.outcome,
    isGone: (row) => !current.has(rowKey(row)) && !marks.get(rowKey(row))?.isActing,
    async act(row, outcome, action) {
      mark(row, { isActing: true });
      let isAccepted = false;
      try {
        const result = await action();
        isAccepted = result.ok;
        return result;
      } finally {
        mark(row, { isActing: false, ...(isAccepted && { outcome }) });
      }
    },
  };
}
