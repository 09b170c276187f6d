import { Button, VisuallyHidden } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Button variant="outline" onPress={() => console.log('Edit')}>
      Edit<VisuallyHidden> Free latte</VisuallyHidden>
    </Button>
  );
}
