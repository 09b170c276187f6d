import { parseTime } from '@internationalized/date';
import { clsx } from 'clsx';
import { Clock } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode, type Ref } from 'react';
import { I18nProvider, useTimeField } from 'react-aria';
import { useTimeFieldState } from 'react-stately';
import { timeFieldMessages } from '../../messages/en/time-field';
import { useLocale } from '../../messages/language-context';
import { useMessages } from '../../messages/use-messages';
import { control, controlSize } from '../../theme/control.css';
import type { Size } from '../../theme/tones';
import { Field, type FieldBaseProps } from '../Field/Field';
import { whenFocusLeaves, type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import { FormValue } from '../Field/FormValue';
import { Icon } from '../Icon/Icon';
import * as styles from './TimeField.css';
import { TimeSegment } from './TimeSegment';

export interface TimeFieldProps extends FieldBaseProps, FieldInputProps<HTMLElement> {
  /** `HH:mm` on the 24-hour clock, or an empty string for no time. */
  value: string;
  /** Called with each whole time, and with an empty string once every part is cleared. */
  onChange: (value: string) => void;
  /** Defaults to `md`. */
  size?: Size;
  ref?: Ref<HTMLDivElement>;
}

/** A time of day, written as the provider's locale writes it. Half a time cannot be submitted. */
export function TimeField(props: TimeFieldProps): ReactNode {
  return (
    <I18nProvider locale={useLocale()}>
      <LocalizedTimeField {...props} />
    </I18nProvider>
  );
}

function LocalizedTimeField(props: TimeFieldProps): ReactNode {
  const texts = useMessages(timeFieldMessages);
  const [field, { value, onChange, size = 'md', name, ref, inputRef, onBlur, ...box }] =
    splitFieldProps(props);
  const [isEditing, setIsEditing] = useState(false);
  const { label, isDisabled, isRequired } = field;
  const options = {
    'aria-label': label,
    isDisabled,
    isRequired,
    isInvalid: field.isInvalid ?? !!field.errorMessage,
  };
  const state = useTimeFieldState({
    ...options,
    locale: useLocale(),
    value: useMemo(() => (value ? parseTime(value) : null), [value]),
    onChange: (time) => onChange(time?.toString().slice(0, 'HH:mm'.length) ?? ''),
  });
  const group = useRef<HTMLDivElement>(null);
  const { fieldProps } = useTimeField({ ...options, onFocusChange: setIsEditing }, state, group);

  const parts = state.segments.filter(({ isEditable }) => isEditable);
  const isBlank = parts.every(({ isPlaceholder }) => isPlaceholder);
  const problem =
    !isBlank && parts.some(({ isPlaceholder }) => isPlaceholder) ? texts.unfinished : undefined;

  return (
    <Field
      {...field}
      ref={ref}
      errorMessage={field.errorMessage ?? (isEditing ? undefined : problem)}
    >
      {(controlProps) => (
        <div
          {...box}
          className={clsx(control, controlSize[size])}
          data-invalid={controlProps['aria-invalid']}
          data-disabled={isDisabled || undefined}
          onBlur={whenFocusLeaves(onBlur)}
        >
          <div
            {...fieldProps}
            ref={group}
            aria-describedby={controlProps['aria-describedby']}
            className={styles.segments}
          >
            {state.segments.map((segment, index) => (
              <TimeSegment
                key={index}
                ref={segment === parts[0] ? inputRef : undefined}
                segment={segment}
                state={state}
              />
            ))}
          </div>
          <Icon icon={Clock} tone="secondary" />
          <FormValue name={name} value={value} problem={problem} isDisabled={isDisabled} />
        </div>
      )}
    </Field>
  );
}
