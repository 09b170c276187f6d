import { useState, type ReactNode, type Ref } from 'react';
import { dateRangeFieldMessages } from '../../messages/en/date-range-field';
import { useMessages } from '../../messages/use-messages';
import { DateField } from '../DateField/DateField';
import { Field, type FieldBaseProps } from '../Field/Field';
import { type FieldInputProps } from '../Field/field-input';
import { splitFieldProps } from '../Field/split-field-props';
import { FormValue } from '../Field/FormValue';
import { Select } from '../Select/Select';
import * as styles from './DateRangeField.css';
import { usualPresets, type DateRange, type DateRangePreset } from './presets';

export interface DateRangeFieldProps extends FieldBaseProps, FieldInputProps {
  /** A native form submits it under `name` as `from/to`. */
  value: DateRange;
  /** Called on every edit, also while the range is unfinished or backwards. `Form` refuses those. */
  onChange: (value: DateRange) => void;
  /** The day that the usual presets count back from, as `YYYY-MM-DD` in the store's time zone. */
  today: string;
  /** Replaces the usual presets: today, the last 7, 30 and 90 days, this month and last month. */
  presets?: readonly DateRangePreset[];
  ref?: Ref<HTMLDivElement>;
}

/** A run of days, chosen by name or given as two dates. */
export function DateRangeField(props: DateRangeFieldProps): ReactNode {
  const texts = useMessages(dateRangeFieldMessages);
  const [
    field,
    {
      value,
      onChange,
      today,
      presets = usualPresets(today, texts),
      name,
      ref,
      inputRef,
      onBlur,
      ...group
    },
  ] = splitFieldProps(props);
  const { from, to } = value;
  const [chosenLabel, setChosenLabel] = useState<string>();
  const [isEditing, setIsEditing] = useState(false);
  // On the 7th, "This month" and "Last 7 days" are the same days.
  const matching = presets.filter((preset) => preset.from === from && preset.to === to);
  const current = matching.find(({ label }) => label === chosenLabel) ?? matching[0];

  function findProblem(): string | undefined {
    if (!from !== !to) return texts.unfinished;
    return from > to ? texts.backwards : undefined;
  }

  function choose(label: string): void {
    const preset = presets.find((candidate) => candidate.label === label);
    setChosenLabel(label);
    if (preset) onChange({ from: preset.from, to: preset.to });
  }

  const part = { isLabelHidden: true, isDisabled: field.isDisabled, className: styles.part };
  return (
    <Field
      {...field}
      ref={ref}
      errorMessage={field.errorMessage ?? (isEditing ? undefined : findProblem())}
    >
      {({
        id,
        disabled,
        'aria-invalid': isInvalid,
        'aria-required': isRequired,
        ...groupProps
      }) => {
        const date = { ...part, isRequired, isInvalid };
        return (
          <div
            {...group}
            {...groupProps}
            role="group"
            className={styles.parts}
            onFocus={() => setIsEditing(true)}
            onBlur={(event) => {
              // The open list of presets is a part of the field that lies outside its box.
              if (
                event.currentTarget.contains(event.relatedTarget) ||
                event.relatedTarget?.closest('[role="listbox"]')
              )
                return;
              setIsEditing(false);
              onBlur?.(event);
            }}
          >
            <Select
              {...part}
              id={id}
              label={texts.period}
              placeholder={texts.custom}
              options={presets.map(({ label }) => ({ value: label, label }))}
              value={current?.label ?? ''}
              onChange={choose}
            />
            <div className={styles.dates}>
              <DateField
                {...date}
                inputRef={inputRef}
                label={texts.from}
                value={from}
                onChange={(day) => onChange({ from: day, to })}
              />
              <DateField
                {...date}
                label={texts.to}
                value={to}
                onChange={(day) => onChange({ from, to: day })}
              />
            </div>
            <FormValue
              name={name}
              value={from && `${from}/${to}`}
              problem={findProblem()}
              isDisabled={disabled}
            />
          </div>
        );
      }}
    </Field>
  );
}
