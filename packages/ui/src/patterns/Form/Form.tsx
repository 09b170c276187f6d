import { clsx } from 'clsx';
import { useEffect, useImperativeHandle, useRef, type ComponentProps, type ReactNode } from 'react';
import { Banner } from '../../primitives/Banner/Banner';
import * as styles from './Form.css';
import type { FormStatus } from './use-form';

export interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit' | 'action'> {
  /** The result of `useForm`. */
  form: FormStatus;
  /** Leaves out the general error's banner, for a screen that shows it elsewhere. */
  isGeneralErrorHidden?: boolean;
  /** Called after an accepted submission. */
  onSubmitted?: () => void;
}

const INVALID = ':is([aria-invalid="true"], [data-invalid])';
const FOCUSABLE =
  ':is(input, textarea, select, button, [tabindex]):not(:disabled, [type="hidden"], [tabindex="-1"])';

function showFirstProblem(form: HTMLFormElement): void {
  const field =
    form.querySelector<HTMLElement>(`[aria-invalid="true"]${FOCUSABLE}`) ??
    form.querySelector<HTMLElement>(`${INVALID}${FOCUSABLE}, ${INVALID} ${FOCUSABLE}`);
  if (field) field.focus();
  else form.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' });
}

/** A native form that stacks its fields, shows the general error and focuses the first bad field. */
export function Form({
  form,
  isGeneralErrorHidden = false,
  onSubmitted,
  className,
  ref,
  children,
  ...rest
}: FormProps): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  useImperativeHandle<HTMLFormElement | null, HTMLFormElement | null>(
    ref,
    () => element.current,
    [],
  );

  useImperativeHandle<HTMLFormElement | null, HTMLFormElement | null>(
    form.attach,
    () => element.current,
    [],
  );

  const seenFailures = useRef(form.failureCount);
  useEffect(() => {
    if (element.current && form.failureCount > seenFailures.current)
      showFirstProblem(element.current);
    seenFailures.current = form.failureCount;
  }, [form.failureCount]);

  return (
    <form
      noValidate
      {...rest}
      ref={element}
      className={clsx(styles.root, className)}
      onSubmit={(event) => {
        event.preventDefault();
        // React bubbles events out of portals, so a dialog's form would submit the one beneath.
        event.stopPropagation();
        void form.submit().then((isAccepted) => {
          if (isAccepted) onSubmitted?.();
        });
      }}
    >
      {form.errors.general && !isGeneralErrorHidden && (
        <Banner tone="critical">{form.errors.general}</Banner>
      )}
      {children}
    </form>
  );
}
