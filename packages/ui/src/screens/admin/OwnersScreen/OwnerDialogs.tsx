import type { StoreOwner } from '@regulars/domain/accounts';
import type { StoreSummary } from '@regulars/domain/stores';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ResetPasswordDialog } from '../../../loyalty/ResetPasswordDialog/ResetPasswordDialog';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import { latestIn, OpenRecord, type Facts } from '../../../patterns/OpenRecord/OpenRecord';
import type { Source } from '../parts/deprecated-loaders';
import { useAnnounce } from '../parts/use-announce';
import type { OwnerChanges, OwnerDialogKind } from './owner-actions';
import { AddOwnerDialog, EditOwnerDialog, TransferOwnerDialog } from './OwnerFormDialogs';

export type OwnerDialog =
  { kind: 'add'; storeId?: string } | { kind: OwnerDialogKind; owner: StoreOwner };

interface OwnerDialogsProps {
  dialog: OwnerDialog;
  actions: OwnerChanges;
  storeSource: Source<StoreSummary[]>;
  onClose: () => void;
}

const factsOf = ({ name, email, store }: StoreOwner): Facts => ({
  Name: name,
  Email: email,
  Store: store?.name,
});

/** Whichever dialog of the owners page is open. */
export function OwnerDialogs({
  owners,
  dialog,
  ...props
}: OwnerDialogsProps & { owners: StoreOwner[] | undefined }): ReactNode {
  if (dialog.kind === 'add') return <DialogOfKind {...props} dialog={dialog} />;
  return (
    <OpenRecord
      record={dialog.owner}
      latest={latestIn(owners, dialog.owner)}
      facts={factsOf}
      goneMessage="This owner was deleted."
    >
      {(owner) => <DialogOfKind {...props} dialog={{ ...dialog, owner }} />}
    </OpenRecord>
  );
}

function DialogOfKind({ dialog, actions, storeSource, onClose }: OwnerDialogsProps): ReactNode {
  const { onCreate, onUpdate, onTransfer, onResetPassword, onDelete } = actions;
  const announce = useAnnounce();

  if (dialog.kind === 'add') {
    return (
      <AddOwnerDialog
        storeId={dialog.storeId}
        storeSource={storeSource}
        onSubmit={(owner) => announce('Owner created', onCreate(owner))}
        onClose={onClose}
      />
    );
  }

  const { owner } = dialog;
  switch (dialog.kind) {
    case 'edit':
      return (
        <EditOwnerDialog
          owner={owner}
          onSubmit={(details) => announce('Owner updated', onUpdate(owner.id, details))}
          onClose={onClose}
        />
      );
    case 'transfer':
      return (
        <TransferOwnerDialog
          owner={owner}
          storeSource={storeSource}
          onSubmit={(storeId) => announce('Owner transferred', onTransfer(owner.id, storeId))}
          onClose={onClose}
        />
      );
    case 'reset':
      return (
        <ResetPasswordDialog
          name={owner.name}
          consequence="They must sign in again, on kiosks too."
          onSubmit={(password) => announce('Password updated', onResetPassword(owner.id, password))}
          onClose={onClose}
        />
      );
    case 'delete':
      return (
        <ConfirmDialog
          isOpen
          onOpenChange={onClose}
          tone="critical"
          icon={Trash2}
          title="Delete Store Owner"
          description={`Are you sure you want to delete ${owner.name}? This action cannot be undone. All store owner data will be permanently deleted.`}
          confirmLabel="Delete Owner"
          pendingLabel="Deleting..."
          onConfirm={() => announce('Owner deleted', onDelete(owner.id))}
        />
      );
  }
}
