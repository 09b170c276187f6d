import { Checkbox } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [wantsTexts, setWantsTexts] = useState(false);
  return (
    <Checkbox label="Text me about rewards" isSelected={wantsTexts} onChange={setWantsTexts} />
  );
}
