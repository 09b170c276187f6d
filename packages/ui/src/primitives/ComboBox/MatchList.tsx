import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import * as optionStyles from '../OptionList/OptionList.css';
import * as styles from './ComboBox.css';
import type { ComboBoxState } from './use-combo-box';

interface MatchListProps<Value extends string> {
  id: string;
  label: string;
  value: string;
  emptyText: string;
  state: ComboBoxState<Value>;
}

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

export function MatchList<Value extends string>({
  id,
  label,
  value,
  emptyText,
  state,
}: MatchListProps<Value>): ReactNode {
  const { shown, matchCount, activeIndex } = state;
  const notShown = matchCount - shown.length;

  return (
    <>
      <div
        id={id}
        role="listbox"
        aria-label={label}
        hidden={matchCount === 0}
        className={styles.list}
      >
        {shown.map((option, index) => (
          <div
            key={option.value}
            id={`${id}-${index}`}
            ref={index === activeIndex ? reveal : undefined}
            role="option"
            aria-selected={option.value === value}
            data-highlighted={index === activeIndex || undefined}
            className={optionStyles.option}
            onMouseMove={() => state.setActiveIndex(index)}
            onClick={() => state.choose(option)}
          >
            <span>
              {option.label}{' '}
              {option.description && (
                <span className={optionStyles.description}>{option.description}</span>
              )}
            </span>
            {option.value === value && (
              <Check aria-hidden size="1em" className={optionStyles.tick} />
            )}
          </div>
        ))}
      </div>
      <div role="status" className={styles.note}>
        {matchCount === 0 && emptyText}
        {notShown > 0 && `${notShown.toLocaleString('en-US')} more. Type to narrow the list.`}
      </div>
    </>
  );
}
