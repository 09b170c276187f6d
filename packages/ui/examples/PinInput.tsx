import { PinInput } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [code, setCode] = useState('');
  return (
    <PinInput
      label="Code"
      value={code}
      onChange={setCode}
      onComplete={(whole) => console.log('Check', whole)}
    />
  );
}
