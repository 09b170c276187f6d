import { MAX_NAME_LENGTH } from '@regulars/domain/fields';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { SearchField } from '../../../primitives/SearchField/SearchField';
import * as styles from './Toolbar.css';

const DEBOUNCE_MS = 300;

interface DebouncedSearchProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Shows each keystroke at once, and reports the text when typing pauses. */
export function DebouncedSearch({ label, value, onChange }: DebouncedSearchProps): ReactNode {
  const [text, setText] = useState(value);
  const [reported, setReported] = useState(value);
  const [lastValue, setLastValue] = useState(value);

  // Back or a link replaces the text. The echo of a report must not, as typing may have gone on.
  if (value !== lastValue) {
    setLastValue(value);
    setReported(value);
    if (value !== reported) setText(value);
  }

  const report = useEffectEvent(() => {
    setReported(text);
    onChange(text);
  });
  useEffect(() => {
    if (text === reported) return undefined;
    const timer = setTimeout(() => report(), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text, reported]);

  return (
    <SearchField
      label={label}
      maxLength={MAX_NAME_LENGTH}
      className={styles.search}
      value={text}
      onChange={setText}
    />
  );
}
