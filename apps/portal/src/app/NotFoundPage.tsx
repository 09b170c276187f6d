import { NotFoundScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';
import { useGoBack } from './use-go-back';

export function NotFoundPage(): ReactNode {
  return <NotFoundScreen onGoBack={useGoBack()} />;
}
