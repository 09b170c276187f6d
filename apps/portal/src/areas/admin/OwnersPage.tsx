import { ownerErrorRoutes } from '@regulars/domain/accounts';
import * as calls from '@regulars/domain/contract';
import { OwnersScreen, type OpenDialog, type OwnerChanges } from '@regulars/ui/admin';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/api';
import { editedFields } from '../../api/edited-fields';
import { oncePerDialog } from '../../api/once-per-dialog';
import { submit } from '../../api/submit';
import { useWholeList } from '../../api/use-query';
import { useListView } from './use-list-view';
import { readStoresByName, useLoad } from './use-load';

const FILTERS = { searchField: ['all', 'id', 'storeId'] } as const;

export function OwnersPage(): ReactNode {
  const { highlight, ...list } = useListView(FILTERS);
  const owners = useWholeList(calls.listOwners, {});
  const save = (request: Promise<unknown>): Promise<unknown> =>
    request.finally(() => owners.refresh());
  const routes = ownerErrorRoutes;

  const [dialog, setDialog] = useState<OpenDialog>();
  const stores = useLoad(dialog, ['add', 'transfer'], readStoresByName);

  const actions: OwnerChanges = {
    onCreate: (body) =>
      submit(
        async () => {
          const owner = await oncePerDialog((key) => api.call(calls.createOwner, { body }, key));
          await owners.refresh();
          highlight(owner?.id ?? body.storeId);
        },
        { routes },
      ),
    onUpdate: (id, fields) =>
      submit(
        async () => {
          const body = await editedFields(
            fields,
            owners.data?.find((shown) => shown.id === id),
          );
          await save(api.call(calls.updateOwner, { params: { id }, body }));
        },
        { routes },
      ),
    onTransfer: (id, storeId) =>
      submit(() => save(api.call(calls.updateOwner, { params: { id }, body: { storeId } })), {
        routes,
      }),
    onResetPassword: (id, password) =>
      submit(() => api.call(calls.resetOwnerPassword, { params: { id }, body: { password } }), {
        routes,
      }),
    onDelete: (id) =>
      submit(async () => {
        await api.call(calls.deleteOwner, { params: { id } });
        // Left in the URL, the id would be taken for a store that still needs an owner.
        if (id === list.highlightedId) list.onViewChange({});
        await owners.refresh();
      }),
  };

  return (
    <OwnersScreen
      {...list}
      owners={owners.state}
      actions={actions}
      stores={stores}
      onDialogChange={setDialog}
      onRetry={() => void owners.refresh()}
    />
  );
}
