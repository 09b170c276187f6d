import { ColorField } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [color, setColor] = useState('#c2410c');
  return <ColorField label="Brand color" value={color} onChange={setColor} />;
}
