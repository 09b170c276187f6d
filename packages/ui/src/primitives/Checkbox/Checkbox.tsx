import { useLayoutEffect, type ReactNode } from 'react';
import { Choice, type ChoiceProps } from '../Choice/Choice';
import { useInputRef } from '../Field/field-input';
import * as styles from './Checkbox.css';

export interface CheckboxProps extends ChoiceProps {
  /** Shows a dash, for a box that stands for a partly selected list. */
  isIndeterminate?: boolean;
}

/** A yes or no that takes effect when its form is submitted. */
export function Checkbox({
  isIndeterminate = false,
  inputRef,
  ...props
}: CheckboxProps): ReactNode {
  const ref = useInputRef(inputRef);
  // After every render, since a click clears the property and HTML has no attribute for it.
  useLayoutEffect(() => {
    if (ref.current) ref.current.indeterminate = isIndeterminate;
  });
  return <Choice {...props} inputRef={ref} input={{ type: 'checkbox', className: styles.box }} />;
}
