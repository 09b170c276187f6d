import { Switch } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [isOn, setIsOn] = useState(true);
  return <Switch label="Referrals" isSelected={isOn} onChange={setIsOn} />;
}
