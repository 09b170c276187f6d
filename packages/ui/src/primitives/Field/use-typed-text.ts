import { useLayoutEffect, useState } from 'react';
import { useObjectRef } from 'react-aria';
import type { ComponentProps, FocusEventHandler, RefObject } from 'react';

/** What a field makes of a text. */
export interface Reading<Value> {
  /** What the form is given. */
  value: Value;
  /** Why the text cannot be submitted. */
  problem?: string;
  /** More typing could still put it right, so the problem waits until the field is left. */
  isUnfinished?: boolean;
}

interface TypedTextOptions<Value> extends Pick<ComponentProps<'input'>, 'ref' | 'onBlur'> {
  value: Value;
  onChange: (value: Value) => void;
  errorMessage?: string;
  read: (text: string) => Reading<Value>;
  /** How a value that did not come from typing is shown. */
  show: (value: Value) => { text: string; problem?: string };
  /** Whether the form's value is still the one that typing gave it. Defaults to `Object.is`. */
  isSame?: (typed: Value, current: Value) => boolean;
}

interface TypedText {
  /** Spread into a TextField. */
  textProps: {
    ref: RefObject<HTMLInputElement | null>;
    value: string;
    errorMessage: string | undefined;
    onChange: (text: string) => void;
    onBlur: FocusEventHandler<HTMLInputElement>;
  };
  /** Call it when the value is set by other means than typing. */
  dropText: () => void;
}

/**
 * Keeps a field's text exactly as it was typed. A text with a problem stays, is explained, and
 * marks the input invalid, which stops both `Form` and a native form from submitting.
 */
export function useTypedText<Value>(options: TypedTextOptions<Value>): TypedText {
  const { value, onChange, onBlur, errorMessage, read, show, isSame = Object.is } = options;
  const ref = useObjectRef(options.ref);
  const [typed, setTyped] = useState<Reading<Value> & { text: string }>();
  const current = typed && isSame(typed.value, value) ? typed : undefined;
  const { text, problem } = current ?? show(value);

  useLayoutEffect(() => ref.current?.setCustomValidity(problem ?? ''), [ref, problem]);

  return {
    dropText: () => setTyped(undefined),
    textProps: {
      ref,
      value: text,
      errorMessage: current?.isUnfinished && !errorMessage ? undefined : (problem ?? errorMessage),
      onChange: (edited) => {
        const reading = read(edited);
        setTyped({ ...reading, text: edited });
        onChange(reading.value);
      },
      onBlur: (event) => {
        setTyped(current?.problem ? { ...current, isUnfinished: false } : undefined);
        onBlur?.(event);
      },
    },
  };
}
