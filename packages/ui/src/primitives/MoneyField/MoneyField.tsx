import type { ReactNode } from 'react';
import { moneyFieldMessages } from '../../messages/en/money-field';
import { useMessages } from '../../messages/use-messages';
import { useTypedText, type Reading } from '../Field/use-typed-text';
import { isStartOfNumber, plainNumber } from '../NumberField/number-text';
import { TextField, type TextFieldProps } from '../TextField/TextField';

export interface MoneyFieldProps extends Omit<TextFieldProps, 'type' | 'prefix' | 'defaultValue'> {
  /** Dollars, such as "8.2". It stays text so that it converts to cents exactly. */
  value: string;
  /** Called with the amount, without "$" or thousands separators. Other text comes as typed. */
  onChange: (value: string) => void;
}

function readAmount(typed: string, problem: string): Reading<string> {
  const text = typed.trim().replace(/^\$\s*/, '');
  const isSigned = /^[+-]/.test(text);
  const amount = text === '' ? '' : plainNumber(text);
  if (amount !== undefined && !isSigned) return { value: amount };
  const isUnfinished = !isSigned && isStartOfNumber(text);
  return { value: typed, problem, isUnfinished };
}

/**
 * An amount in dollars. Text that is no amount stays as typed, with a message. A third decimal is
 * let through for the form to refuse, because dropping it would change the amount unseen.
 */
export function MoneyField(props: MoneyFieldProps): ReactNode {
  const texts = useMessages(moneyFieldMessages);
  const { textProps } = useTypedText({
    ...props,
    read: (text) => readAmount(text, texts.unreadable),
    show: (text) => ({ text, problem: readAmount(text, texts.unreadable).problem }),
    onBlur: (event) => {
      const match = /^(?=.*\d)(\d*)(?:\.(\d?))?$/.exec(props.value);
      if (match) props.onChange(`${match[1] || '0'}.${(match[2] ?? '').padEnd(2, '0')}`);
      props.onBlur?.(event);
    },
  });

  return (
    <TextField
      placeholder="0.00"
      autoComplete="off"
      inputMode="decimal"
      {...props}
      {...textProps}
      prefix="$"
    />
  );
}
