import { CrashScreen } from '@regulars/ui/auth';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <CrashScreen onReload={() => location.reload()} onGoHome={() => location.assign('/')} />;
}
