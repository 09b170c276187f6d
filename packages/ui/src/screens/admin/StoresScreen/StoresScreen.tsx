import type { ReactNode } from 'react';
import { StoreDialogs } from './StoreDialogs';
import { StoresScreenBase, type StoresScreenProps } from './StoresScreenBase';

/** Finds, adds, edits, switches off and deletes stores. */
export function StoresScreen(props: StoresScreenProps): ReactNode {
  return <StoresScreenBase {...props} dialogs={StoreDialogs} />;
}
