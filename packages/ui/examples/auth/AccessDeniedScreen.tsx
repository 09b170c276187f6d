import { AccessDeniedScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <AccessDeniedScreen onGoBack={() => history.back()} />;
}
