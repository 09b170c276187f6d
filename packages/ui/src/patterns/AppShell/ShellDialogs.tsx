import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog } from '../../primitives/Dialog/Dialog';
import { ConfirmDialog, type ConfirmDialogProps } from '../ConfirmDialog/ConfirmDialog';

interface ShellDialogsProps {
  open: 'drawer' | 'logout';
  onClose: () => void;
  drawer: { title: string; description?: string; children: ReactNode };
  logout: Pick<ConfirmDialogProps, 'title' | 'description' | 'onConfirm'>;
}

/** Apart from the shell, because they bring in the dialog library and are seldom opened. */
export function ShellDialogs({ open, onClose, drawer, logout }: ShellDialogsProps): ReactNode {
  return open === 'drawer' ? (
    <Dialog {...drawer} placement="side" isOpen onOpenChange={onClose} />
  ) : (
    <ConfirmDialog {...logout} icon={LogOut} confirmLabel="Logout" isOpen onOpenChange={onClose} />
  );
}
