import { StoreDialogs, StoresScreenBase, type StoresScreenProps } from '@regulars/ui/admin';
import type { ReactNode } from 'react';

// To load the dialogs on demand, pass a component that wraps React.lazy in Suspense.
export default function Example(props: StoresScreenProps): ReactNode {
  return <StoresScreenBase {...props} dialogs={StoreDialogs} />;
}
