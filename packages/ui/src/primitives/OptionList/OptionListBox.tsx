import { Check } from 'lucide-react';
import { useRef, type ReactNode, type RefObject } from 'react';
import { useListBox, useOption, type AriaListBoxOptions } from 'react-aria';
import type { ListState } from 'react-stately';
import type { SelectOption } from './option';
import * as styles from './OptionList.css';

interface OptionListBoxProps<Option> {
  options: AriaListBoxOptions<Option>;
  state: ListState<Option>;
  ref: RefObject<HTMLDivElement | null>;
}

/** The options of a React Aria list, drawn like a Select's. */
export function OptionListBox<Option extends SelectOption>({
  options,
  state,
  ref,
}: OptionListBoxProps<Option>): ReactNode {
  const { listBoxProps } = useListBox(options, state, ref);
  return (
    <div {...listBoxProps} ref={ref} hidden={state.collection.size === 0} className={styles.list}>
      {[...state.collection].map(
        ({ key, value }) => value && <Row key={key} option={value} state={state} />,
      )}
    </div>
  );
}

function Row<Option extends SelectOption>({
  option,
  state,
}: {
  option: Option;
  state: ListState<Option>;
}): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const { optionProps, isFocused, isSelected } = useOption({ key: option.value }, state, ref);
  return (
    <div
      {...optionProps}
      ref={ref}
      data-highlighted={isFocused || undefined}
      className={styles.option}
    >
      <span>
        {option.label}{' '}
        {option.description && <span className={styles.description}>{option.description}</span>}
      </span>
      {isSelected && <Check aria-hidden size="1em" className={styles.tick} />}
    </div>
  );
}
