import { clsx } from 'clsx';
import { unstable_OneTimePasswordField as Radix } from 'radix-ui';
import type { ReactNode, Ref } from 'react';
import { pinInputMessages } from '../../messages/en/pin-input';
import { useMessages } from '../../messages/use-messages';
import { control } from '../../theme/control.css';
import { Field, type FieldBaseProps } from '../Field/Field';
import { whenFocusLeaves, type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import * as styles from './PinInput.css';

export interface PinInputProps extends FieldBaseProps, FieldInputProps {
  /** The digits so far. */
  value: string;
  /** Called with the digits after every edit. */
  onChange: (value: string) => void;
  /** Called when an edit leaves every box filled. */
  onComplete?: (value: string) => void;
  /** How many digits the code has. Defaults to 6. */
  length?: number;
  /** Takes the focus when it appears. */
  autoFocus?: boolean;
  ref?: Ref<HTMLDivElement>;
}

/** A short code of digits, one to a box. It can be typed, pasted, or filled in from a text message. */
export function PinInput(props: PinInputProps): ReactNode {
  const texts = useMessages(pinInputMessages);
  const [field, { onChange, onComplete, length = 6, ref, inputRef, onBlur, ...group }] =
    splitFieldProps(props);
  const nextBox = Math.min(props.value.length, length - 1);

  function change(code: string): void {
    if (code === props.value) return;
    onChange(code);
    if (code.length === length) onComplete?.(code);
  }

  return (
    <Field {...field} ref={ref}>
      {({ id, 'aria-invalid': isInvalid, 'aria-required': isRequired, ...groupProps }) => (
        <Radix.Root
          {...group}
          {...groupProps}
          className={styles.boxes}
          onValueChange={change}
          onBlur={whenFocusLeaves(onBlur)}
        >
          {Array.from({ length }, (_, index) => (
            <Radix.Input
              key={index}
              index={index}
              {...(index === nextBox && { id, ref: inputRef })}
              aria-label={texts.digit({ position: index + 1, count: length })}
              aria-invalid={isInvalid}
              aria-required={isRequired}
              data-invalid={isInvalid}
              data-disabled={field.isDisabled || undefined}
              className={clsx(control, styles.box)}
            />
          ))}
          <Radix.HiddenInput />
        </Radix.Root>
      )}
    </Field>
  );
}
