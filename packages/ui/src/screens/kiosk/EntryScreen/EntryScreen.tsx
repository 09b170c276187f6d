import type { ReactNode } from 'react';
import { EntryScreenBase, type EntryScreenProps } from './EntryScreenBase';
import { LogoutDialog } from './LogoutDialog';

/** Where a kiosk rests: a customer gives their phone number. */
export function EntryScreen(props: EntryScreenProps): ReactNode {
  return <EntryScreenBase {...props} dialog={LogoutDialog} />;
}
