import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import {
  useId,
  useState,
  type ChangeEvent,
  type CSSProperties,
  type DragEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { useInputRef, type FieldInputProps } from '../Field/field-input';
import type { IconSource } from '../Icon/Glyph';
import { Icon } from '../Icon/Icon';
import * as styles from './FileDrop.css';

export interface FileDropProps extends FieldInputProps {
  /** What to do, such as "Choose a CSV file". */
  label: string;
  /** The formats and sizes that are welcome. */
  description?: string;
  /** Why the last file was refused. */
  errorMessage?: string;
  /** Narrows the file picker, as on `<input>`. A dropped file may be of any type. */
  accept?: string;
  /** Defaults to an upload arrow. */
  icon?: IconSource;
  /** Dims it and ignores input. */
  isDisabled?: boolean;
  /** Called with the chosen or dropped file, even when it is the same as last time. */
  onSelect: (file: File) => void;
  className?: string;
  style?: CSSProperties;
  ref?: Ref<HTMLDivElement>;
}

/** Takes one file, from the file picker or dropped onto it. */
export function FileDrop({
  label,
  description,
  errorMessage,
  accept,
  icon = Upload,
  isDisabled,
  onSelect,
  className,
  style,
  ref,
  inputRef,
  ...attributes
}: FileDropProps): ReactNode {
  const id = useId();
  const ownRef = useInputRef(inputRef);
  const [isDropTarget, setIsDropTarget] = useState(false);

  function handleChange({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onSelect(file);
    // Emptied so that the same file can be chosen again, unless a native form is to submit it.
    if (!attributes.name) target.value = '';
  }

  // Canceled even when disabled, or the browser would leave the page to show the file.
  function handleDragOver(event: DragEvent): void {
    event.preventDefault();
    setIsDropTarget(!isDisabled);
  }

  function handleDrop(event: DragEvent): void {
    event.preventDefault();
    setIsDropTarget(false);
    const file = event.dataTransfer.files[0];
    if (!file || isDisabled) return;
    if (attributes.name && ownRef.current) ownRef.current.files = event.dataTransfer.files;
    onSelect(file);
  }

  return (
    <div ref={ref} className={clsx(styles.root, className)} style={style}>
      <label
        className={styles.zone}
        data-drop-target={isDropTarget || undefined}
        data-disabled={isDisabled || undefined}
        data-invalid={errorMessage ? true : undefined}
        onDragOver={handleDragOver}
        onDragLeave={() => setIsDropTarget(false)}
        onDrop={handleDrop}
      >
        <input
          {...attributes}
          ref={ownRef}
          type="file"
          className={styles.input}
          accept={accept}
          disabled={isDisabled}
          aria-labelledby={`${id}-label`}
          aria-describedby={clsx(description && `${id}-hint`, errorMessage && `${id}-error`)}
          aria-invalid={errorMessage ? true : undefined}
          // Otherwise choosing the same file again, once corrected, would fire no event.
          onClick={({ currentTarget }) => {
            currentTarget.value = '';
          }}
          onChange={handleChange}
        />
        <span className={styles.glyph}>
          <Icon icon={icon} size="lg" />
        </span>
        <span id={`${id}-label`} className={styles.label}>
          {label}
        </span>
        {description && (
          <span id={`${id}-hint`} className={styles.description}>
            {description}
          </span>
        )}
      </label>
      {errorMessage && (
        <p id={`${id}-error`} role="alert" className={styles.error}>
          {errorMessage}
        </p>
      )}
    </div>
  );
}
