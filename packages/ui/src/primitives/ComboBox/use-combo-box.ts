import { useMemo, useState, type KeyboardEvent } from 'react';
import type { SelectOption } from '../OptionList/option';
import { createMatcher } from './match-options';

/** Only this many matches are drawn, which keeps thousands of options quick. */
const MAX_SHOWN = 50;

export interface ComboBoxState<Value extends string> {
  isOpen: boolean;
  /** What the input shows: the search while one is typed, else the selected label. */
  text: string;
  shown: SelectOption<Value>[];
  matchCount: number;
  activeIndex: number;
  setActiveIndex: (index: number) => void;
  open: () => void;
  close: () => void;
  search: (query: string) => void;
  choose: (option: SelectOption<Value>) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function useComboBox<Value extends string>(
  options: readonly SelectOption<Value>[],
  value: string,
  onChange: (value: Value) => void,
): ComboBoxState<Value> {
  const [isOpen, setIsOpen] = useState(false);
  const [query, setQuery] = useState<string>();
  const [activeIndex, setActiveIndex] = useState(0);
  const match = useMemo(() => createMatcher(options), [options]);
  const selected = options.find((option) => option.value === value);
  const matches = useMemo(() => {
    if (query !== undefined) return match(query);
    return selected ? [selected, ...options.filter((option) => option !== selected)] : options;
  }, [match, options, query, selected]);
  const shown = matches.slice(0, MAX_SHOWN);

  function open(): void {
    setIsOpen(true);
    setActiveIndex(0);
  }

  function close(): void {
    setIsOpen(false);
    setQuery(undefined);
  }

  function choose(option: SelectOption<Value>): void {
    onChange(option.value);
    close();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const step = event.key === 'ArrowDown' ? 1 : shown.length - 1;
      if (!isOpen) open();
      else if (shown.length > 0) setActiveIndex((activeIndex + step) % shown.length);
    } else if (event.key === 'Enter' && isOpen) {
      event.preventDefault();
      const active = shown[activeIndex];
      if (active) choose(active);
    }
  }

  return {
    isOpen,
    text: query ?? selected?.label ?? '',
    shown,
    matchCount: matches.length,
    activeIndex,
    setActiveIndex,
    open,
    close,
    search: (text) => {
      setQuery(text);
      open();
    },
    choose,
    onKeyDown,
  };
}
