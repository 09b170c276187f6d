import { clsx } from 'clsx';
import { useId, type CSSProperties, type ReactNode, type Ref } from 'react';
import { useLabel } from 'react-aria';
import * as styles from './Field.css';

/** The props that every field shares. */
export interface FieldBaseProps {
  /** The field's name, shown above it. */
  label: string;
  /** Keeps the label for screen readers only. */
  isLabelHidden?: boolean;
  /** A hint, shown below the field. */
  description?: ReactNode;
  /** What is wrong. Marks the field invalid and is announced when it appears. */
  errorMessage?: string;
  /** Marks it invalid without a message, for a part of a field that shows the message once. */
  isInvalid?: boolean;
  /** Announces the field as required. The form does its own checking. */
  isRequired?: boolean;
  /** Dims it and ignores input. */
  isDisabled?: boolean;
  /** The id of the control. One is generated when left out. */
  id?: string;
  /** Reaches the wrapper around the label and the control. */
  className?: string;
  /** Reaches the wrapper too, except in a field that you type text into: there it is the input's. */
  style?: CSSProperties;
}

/** What ties a control to its label, description and error. */
export interface FieldControlProps {
  id: string | undefined;
  'aria-labelledby': string | undefined;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
  'aria-required': true | undefined;
  disabled: boolean | undefined;
}

export interface FieldProps extends FieldBaseProps {
  /** Renders the control, with the given props spread on it. */
  children: (controlProps: FieldControlProps) => ReactNode;
  ref?: Ref<HTMLDivElement>;
}

/** A label, description and error around any control. */
export function Field({
  label,
  isLabelHidden,
  description,
  errorMessage,
  isInvalid,
  isRequired,
  isDisabled,
  id,
  className,
  children,
  ...root
}: FieldProps): ReactNode {
  const { labelProps, fieldProps } = useLabel({ id, label });
  const descriptionId = useId();
  const errorId = useId();

  return (
    <div {...root} className={clsx(styles.root, className)}>
      <label {...labelProps} className={isLabelHidden ? styles.hiddenLabel : styles.label}>
        {label}
      </label>
      {children({
        id: fieldProps.id,
        'aria-labelledby': fieldProps['aria-labelledby'],
        'aria-describedby':
          clsx(errorMessage && errorId, description ? descriptionId : '') || undefined,
        'aria-invalid': errorMessage || isInvalid ? true : undefined,
        'aria-required': isRequired ? true : undefined,
        disabled: isDisabled,
      })}
      {errorMessage && (
        <p id={errorId} role="alert" className={styles.error}>
          {errorMessage}
        </p>
      )}
      {description && (
        <div id={descriptionId} className={styles.description}>
          {description}
        </div>
      )}
    </div>
  );
}
