import { useEffect, useMemo, useState } from 'react';
import { Item, useComboBoxState, type ComboBoxState } from 'react-stately';
import type { SelectOption } from '../OptionList/option';
import { createMatcher } from './match-options';

/** Only this many matches are drawn, which keeps thousands of options quick. */
const MAX_SHOWN = 50;

/** React Aria's combo box state, over the options that match what is typed. */
export function useMatchingState<Value extends string>(
  options: readonly SelectOption<Value>[],
  value: string,
  onChange: (value: Value) => void,
): { state: ComboBoxState<SelectOption<Value>>; matchCount: number } {
  const [query, setQuery] = useState<string>();
  const match = useMemo(() => createMatcher(options), [options]);
  const selected = options.find((option) => option.value === value);
  const matches = useMemo(() => {
    if (query !== undefined) return match(query);
    return selected ? [selected, ...options.filter((option) => option !== selected)] : options;
  }, [match, options, query, selected]);

  const state = useComboBoxState<SelectOption<Value>>({
    items: useMemo(() => matches.slice(0, MAX_SHOWN), [matches]),
    children: (option) => <Item key={option.value}>{option.label}</Item>,
    menuTrigger: 'manual',
    allowsEmptyCollection: true,
    value: selected?.value ?? null,
    inputValue: query ?? selected?.label ?? '',
    onInputChange(text) {
      setQuery(text);
      state.open(null, 'input');
    },
    // Also called with the old value, when the field is left or Escape is pressed.
    onChange(key) {
      setQuery(undefined);
      const chosen = options.find((option) => option.value === key);
      if (chosen && chosen !== selected) onChange(chosen.value);
    },
  });

  // React Aria highlights nothing after a keystroke. Here Enter takes the best match.
  const { isOpen, collection, selectionManager } = state;
  useEffect(() => {
    if (isOpen && selectionManager.focusedKey === null) {
      selectionManager.setFocusedKey(collection.getFirstKey());
    }
  }, [isOpen, collection, selectionManager]);

  return { state, matchCount: matches.length };
}
