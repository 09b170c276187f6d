import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';

interface LogoutDialogProps {
  onCancel: () => void;
  onLogout: () => void;
}

export function LogoutDialog({ onCancel, onLogout }: LogoutDialogProps): ReactNode {
  return (
    <ConfirmDialog
      isOpen
      onOpenChange={onCancel}
      icon={LogOut}
      tone="critical"
      title="Confirm Logout"
      description="Are you sure you want to logout? Customers can't check in here until the owner signs in again."
      confirmLabel="Logout"
      onConfirm={onLogout}
    />
  );
}
