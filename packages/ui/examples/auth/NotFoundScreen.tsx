import { NotFoundScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <NotFoundScreen onGoBack={() => history.back()} />;
}
