import { IconButton } from '@regulars/ui';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <IconButton icon={Pencil} label="Edit reward" onPress={() => console.log('Edit')} />;
}
