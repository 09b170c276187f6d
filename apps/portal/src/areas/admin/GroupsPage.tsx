import * as calls from '@regulars/domain/contract';
import {
  CARDS_PER_PAGE,
  GroupsScreen,
  type OpenDialog,
  type GroupChanges,
} from '@regulars/ui/admin';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/api';
import { submit } from '../../api/submit';
import { usePagedQuery } from '../../api/use-query';
import { useLastPageFallback } from '../../hooks/use-url-state';
import { contains, useListView } from './use-list-view';
import { readStoresByName, useLoad } from './use-load';

const routes = { fields: ['name'], keywords: [['name', 'name']] } as const;

export function GroupsPage(): ReactNode {
  const { view, onViewChange } = useListView({});
  const groups = usePagedQuery(
    calls.listGroups,
    { query: { search: view.query } },
    {
      page: view.page,
      pageSize: CARDS_PER_PAGE,
      matches: ({ name }) => contains(view.query, name),
    },
  );
  useLastPageFallback(groups.data, CARDS_PER_PAGE);
  const save = (request: Promise<unknown>): Promise<void> => request.then(groups.refresh);

  const [dialog, setDialog] = useState<OpenDialog>();
  const stores = useLoad(dialog, ['add', 'edit'], readStoresByName);

  const actions: GroupChanges = {
    onCreate: (body) => submit(() => save(api.call(calls.createGroup, { body })), { routes }),
    onUpdate: (id, body) =>
      submit(() => save(api.call(calls.updateGroup, { params: { id }, body })), { routes }),
    onDelete: (id) => submit(() => save(api.call(calls.deleteGroup, { params: { id } }))),
  };

  return (
    <GroupsScreen
      groups={groups.state}
      view={view}
      actions={actions}
      stores={stores}
      onDialogChange={setDialog}
      onViewChange={onViewChange}
      onRetry={() => void groups.refresh()}
    />
  );
}
