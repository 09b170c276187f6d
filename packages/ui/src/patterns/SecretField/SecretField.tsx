import { clsx } from 'clsx';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode, type Ref } from 'react';
import { secretFieldMessages } from '../../messages/en/secret-field';
import { useMessages } from '../../messages/use-messages';
import { Field, type FieldBaseProps } from '../../primitives/Field/Field';
import { IconButton } from '../../primitives/IconButton/IconButton';
import { control, controlSize } from '../../theme/control.css';
import { CopyButton } from '../CopyButton/CopyButton';
import * as styles from './SecretField.css';

/** The same for every secret, so that it does not give the length away. */
const MASK = '•'.repeat(40);

export interface SecretFieldProps extends Pick<
  FieldBaseProps,
  'label' | 'description' | 'className' | 'style'
> {
  /** The secret. It enters the page only while shown. */
  value: string;
  ref?: Ref<HTMLDivElement>;
}

/** A stored key or token: masked until asked for, and copied without being shown. */
export function SecretField({ value, ...field }: SecretFieldProps): ReactNode {
  const texts = useMessages(secretFieldMessages);
  const [isShown, setIsShown] = useState(false);

  return (
    <Field {...field}>
      {(controlProps) => (
        <div
          role="group"
          aria-labelledby={controlProps['aria-labelledby']}
          aria-describedby={controlProps['aria-describedby']}
          className={clsx(control, controlSize.md, styles.box)}
          data-readonly
        >
          <span className={styles.value} aria-hidden={!isShown} data-masked={!isShown || undefined}>
            {isShown ? value : MASK}
          </span>
          <IconButton
            icon={isShown ? EyeOff : Eye}
            label={(isShown ? texts.hide : texts.show)({ label: field.label })}
            size="sm"
            onPress={() => setIsShown(!isShown)}
          />
          <CopyButton value={value} label={texts.copy({ label: field.label })} />
        </div>
      )}
    </Field>
  );
}
