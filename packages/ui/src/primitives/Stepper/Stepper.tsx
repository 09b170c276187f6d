import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { stepperMessages } from '../../messages/en/stepper';
import { useMessages } from '../../messages/use-messages';
import type { RootProps } from '../../theme/root-props';
import { Pressable } from '../Button/Pressable';
import { Icon } from '../Icon/Icon';
import * as styles from './Stepper.css';

export interface StepperProps<Value extends string = string> extends RootProps {
  /** Names the task, such as "Import steps". */
  label: string;
  /** The steps, in order. */
  steps: readonly { value: Value; label: string }[];
  /** The current step. Those before it are done. */
  value: NoInfer<Value>;
  /** Makes the finished steps buttons that go back. */
  onChange?: (value: Value) => void;
  ref?: Ref<HTMLOListElement>;
}

/** Where someone is in a task of several steps. On a phone only the current step is named. */
export function Stepper<Value extends string = string>({
  label,
  steps,
  value,
  onChange,
  className,
  ...root
}: StepperProps<Value>): ReactNode {
  const texts = useMessages(stepperMessages);
  const current = steps.findIndex((step) => step.value === value);
  return (
    <ol {...root} aria-label={label} className={clsx(styles.root, className)}>
      {steps.map((step, index) => {
        const isDone = index < current;
        const face = (
          <>
            <span className={styles.disc}>
              {isDone ? <Icon icon={Check} size="sm" label={texts.done} /> : index + 1}
            </span>{' '}
            <span className={styles.name}>{step.label}</span>
          </>
        );
        return (
          <li
            key={step.value}
            className={styles.step}
            aria-current={index === current ? 'step' : undefined}
            data-done={isDone || undefined}
          >
            {isDone && onChange ? (
              <Pressable className={styles.face} onPress={() => onChange(step.value)}>
                {face}
              </Pressable>
            ) : (
              <span className={styles.face}>{face}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
