import { useMemo, useState, type ReactNode } from 'react';
import { multiSelectMessages } from '../../messages/en/multi-select';
import { useMessages } from '../../messages/use-messages';
import { Checkbox } from '../Checkbox/Checkbox';
import { createMatcher } from '../ComboBox/match-options';
import { Inline } from '../Inline/Inline';
import { Link } from '../Link/Link';
import type { SelectOption } from '../OptionList/option';
import { SearchField } from '../SearchField/SearchField';
import { Stack } from '../Stack/Stack';
import { Text } from '../Text/Text';
import * as styles from './MultiSelect.css';

const MOST_WITHOUT_SEARCH = 8;

interface ChoicesProps<Value extends string> {
  options: readonly SelectOption<Value>[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
}

/** The open list. "Select all" and "Clear" act on the options in view, and leave the others alone. */
export function Choices<Value extends string>({
  options,
  value,
  onChange,
}: ChoicesProps<Value>): ReactNode {
  const texts = useMessages(multiSelectMessages);
  const [query, setQuery] = useState('');
  const shown = useMemo(() => createMatcher(options), [options])(query);
  const shownValues = shown.map((option) => option.value);

  function set(changed: Value[], isSelected: boolean): void {
    onChange(
      isSelected
        ? [...new Set([...value, ...changed])]
        : value.filter((one) => !changed.includes(one)),
    );
  }

  return (
    <Stack gap={3}>
      {options.length > MOST_WITHOUT_SEARCH && (
        <SearchField label={texts.search} size="sm" value={query} onChange={setQuery} />
      )}
      <Stack gap={2} className={styles.list}>
        {shown.map((option) => (
          <Checkbox
            key={option.value}
            label={option.label}
            description={option.description}
            isSelected={value.includes(option.value)}
            onChange={(isSelected) => set([option.value], isSelected)}
          />
        ))}
        {shown.length === 0 && (
          <Text role="status" tone="secondary">
            {texts.empty}
          </Text>
        )}
      </Stack>
      <Inline justify="between" className={styles.shortcuts}>
        <Link onPress={() => set(shownValues, true)}>{texts.selectAll}</Link>
        <Link onPress={() => set(shownValues, false)}>{texts.clear}</Link>
      </Inline>
    </Stack>
  );
}
