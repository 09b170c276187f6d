import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Choice, type ChoiceProps } from '../Choice/Choice';
import * as styles from './Checkbox.css';

export interface CheckboxProps extends ChoiceProps {
  /** Shows a dash, for a box that stands for a partly selected list. */
  isIndeterminate?: boolean;
}

/** A yes or no that takes effect when its form is submitted. */
export function Checkbox({ isIndeterminate = false, ...props }: CheckboxProps): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  // After every render, since a click clears the property and HTML has no attribute for it.
  useLayoutEffect(() => {
    if (ref.current) ref.current.indeterminate = isIndeterminate;
  });
  return <Choice {...props} input={{ type: 'checkbox', className: styles.box, ref }} />;
}
