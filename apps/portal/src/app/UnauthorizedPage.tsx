import { AccessDeniedScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';
import { useGoBack } from './use-go-back';

export function UnauthorizedPage(): ReactNode {
  return <AccessDeniedScreen onGoBack={useGoBack()} />;
}
