import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { passwordFieldMessages } from '../../messages/en/password-field';
import { useMessages } from '../../messages/use-messages';
import { IconButton } from '../IconButton/IconButton';
import { TextField, type TextFieldProps } from '../TextField/TextField';

export type PasswordFieldProps = Omit<TextFieldProps, 'type' | 'suffix'>;

/** A password, with a button that shows it. Pass `autoComplete="new-password"` when setting one. */
export function PasswordField(props: PasswordFieldProps): ReactNode {
  const texts = useMessages(passwordFieldMessages);
  const [isShown, setIsShown] = useState(false);

  return (
    <TextField
      autoComplete="current-password"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
      type={isShown ? 'text' : 'password'}
      suffix={
        <IconButton
          size="sm"
          icon={isShown ? EyeOff : Eye}
          label={isShown ? texts.hide : texts.show}
          isDisabled={props.isDisabled}
          preventFocusOnPress
          onPress={() => setIsShown(!isShown)}
        />
      }
    />
  );
}
