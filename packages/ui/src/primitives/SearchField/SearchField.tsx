import { Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useObjectRef } from 'react-aria';
import { searchFieldMessages } from '../../messages/en/search-field';
import { useMessages } from '../../messages/use-messages';
import { IconButton } from '../IconButton/IconButton';
import { TextField, type TextFieldProps } from '../TextField/TextField';

export interface SearchFieldProps extends Omit<
  TextFieldProps,
  'type' | 'icon' | 'suffix' | 'defaultValue'
> {
  /** The current value. */
  value: string;
  /** Called with the new value. */
  onChange: (value: string) => void;
}

/** Narrows a list as a person types. The label is hidden and doubles as the placeholder. */
export function SearchField({ ref, onKeyDown, ...props }: SearchFieldProps): ReactNode {
  const texts = useMessages(searchFieldMessages);
  const inputRef = useObjectRef(ref);
  const clear = (): void => {
    props.onChange('');
    inputRef.current?.focus();
  };

  return (
    <TextField
      isLabelHidden
      placeholder={props.label}
      autoComplete="off"
      spellCheck={false}
      {...props}
      ref={inputRef}
      type="search"
      icon={Search}
      onKeyDown={(event) => {
        if (event.key === 'Escape' && props.value) clear();
        onKeyDown?.(event);
      }}
      suffix={
        props.value && (
          <IconButton
            size="sm"
            icon={X}
            label={texts.clear}
            tabIndex={-1}
            isDisabled={props.isDisabled}
            preventFocusOnPress
            onPress={clear}
          />
        )
      }
    />
  );
}
