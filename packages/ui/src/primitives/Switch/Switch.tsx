import type { ReactNode } from 'react';
import { Choice, type ChoiceProps } from '../Choice/Choice';
import * as styles from './Switch.css';

export type SwitchProps = Omit<ChoiceProps, 'isRequired'>;

/** Turns a setting on or off. */
export function Switch(props: SwitchProps): ReactNode {
  return (
    <Choice {...props} input={{ type: 'checkbox', role: 'switch', className: styles.track }} />
  );
}
