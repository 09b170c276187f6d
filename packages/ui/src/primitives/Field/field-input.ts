import {
  useImperativeHandle,
  type FocusEvent,
  type FocusEventHandler,
  type Ref,
  type RefObject,
} from 'react';
import { useObjectRef } from 'react-aria';

/** What a form library needs from every field. `data-*` attributes reach the control too. */
export interface FieldInputProps<Input extends HTMLElement = HTMLInputElement> {
  /** The name under which a form submits the value. */
  name?: string;
  /** Called when focus leaves the field, but not when it moves between the field's own parts. */
  onBlur?: FocusEventHandler<HTMLElement>;
  /** Reaches the element to focus, such as when the field has an error. */
  inputRef?: Ref<Input>;
}

/** One ref for the control, which also fills the caller's `inputRef` and, if given, `ref`. */
export function useInputRef<Input extends HTMLElement>(
  inputRef: Ref<Input> | undefined,
  ref?: Ref<Input>,
): RefObject<Input | null> {
  const input = useObjectRef(ref);
  useImperativeHandle<Input | null, Input | null>(inputRef, () => input.current, [input]);
  return input;
}

/** For a field of several parts: calls `onBlur` only once focus has left them all. */
export function whenFocusLeaves(onBlur: FieldInputProps['onBlur']): FocusEventHandler<HTMLElement> {
  return (event: FocusEvent<HTMLElement>) => {
    if (!event.currentTarget.contains(event.relatedTarget)) onBlur?.(event);
  };
}
