import { PasswordField } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [password, setPassword] = useState('');
  return (
    <PasswordField
      label="Password"
      autoComplete="current-password"
      value={password}
      onChange={setPassword}
    />
  );
}
