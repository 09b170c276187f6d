import { TextArea } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [description, setDescription] = useState('');
  return <TextArea label="Description" rows={3} value={description} onChange={setDescription} />;
}
