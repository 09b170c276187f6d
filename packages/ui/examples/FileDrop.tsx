import { FileDrop } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [file, setFile] = useState<File>();
  return (
    <FileDrop
      label="Choose a customer list"
      description={file?.name ?? 'A CSV file'}
      accept=".csv"
      onSelect={setFile}
    />
  );
}
