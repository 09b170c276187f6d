import { useEffect, useState } from 'react';

const SEARCH_DEBOUNCE_MS = 300;

/** `value`, once it has stopped changing. */
export function useDebounced<Value>(value: Value, delayMs = SEARCH_DEBOUNCE_MS): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
