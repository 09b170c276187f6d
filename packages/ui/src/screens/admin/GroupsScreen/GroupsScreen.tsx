import type { Page as ListPage } from '@regulars/domain/pagination';
import type { StoreGroup, StoreGroupFields, StoreSummary } from '@regulars/domain/stores';
import { Layers, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Page } from '../../../patterns/Page/Page';
import { Button } from '../../../primitives/Button/Button';
import { CardGrid } from '../parts/CardGrid';
import { DebouncedSearch } from '../parts/DebouncedSearch';
import { CARDS_PER_PAGE, type ListScreenProps } from '../parts/list-view';
import { Toolbar } from '../parts/Toolbar';
import { useAnnounce } from '../parts/use-announce';
import type { Load } from '../parts/use-load';
import { GroupCard } from './GroupCard';
import { GroupFormDialog } from './GroupFormDialog';

export interface GroupActions {
  onCreate: (fields: StoreGroupFields) => Promise<SubmitResult<'name'>>;
  onUpdate: (id: string, fields: StoreGroupFields) => Promise<SubmitResult<'name'>>;
  onDelete: (id: string) => Promise<SubmitResult>;
  /** Every store, for the checklist. */
  onLoadStores: Load<StoreSummary[]>;
}

export interface GroupsScreenProps extends ListScreenProps {
  groups: Loadable<ListPage<StoreGroup>>;
  actions: GroupActions;
}

type GroupDialog = { kind: 'add' } | { kind: 'edit' | 'delete'; group: StoreGroup };

/** Labels stores that belong together. A group grants no access. */
export function GroupsScreen({
  groups,
  view,
  onViewChange,
  onRetry,
  actions,
}: GroupsScreenProps): ReactNode {
  const [dialog, setDialog] = useState<GroupDialog>();

  return (
    <Page
      title="Store Groups"
      description="Label stores that belong together, such as a chain or a region."
      actions={
        <Button icon={Plus} onPress={() => setDialog({ kind: 'add' })}>
          Add Group
        </Button>
      }
    >
      <Toolbar
        results={groups}
        noun={['group']}
        search={
          <DebouncedSearch
            label="Search by group name"
            value={view.query}
            onChange={(query) => onViewChange({ query })}
          />
        }
      />
      <CardGrid
        label="Store groups"
        value={groups}
        onRetry={onRetry}
        skeleton={{ cards: 6, lines: 4 }}
        page={view.page}
        pageSize={CARDS_PER_PAGE}
        onPageChange={(page) => onViewChange({ page })}
        empty={
          <EmptyState
            icon={Layers}
            title="No store groups found"
            description={
              view.query ? 'Try adjusting your search.' : 'Get started by creating a new group.'
            }
          />
        }
      >
        {(group) => (
          <GroupCard
            key={group.id}
            group={group}
            onEdit={() => setDialog({ kind: 'edit', group })}
            onDelete={() => setDialog({ kind: 'delete', group })}
          />
        )}
      </CardGrid>
      {dialog && (
        <GroupDialogs dialog={dialog} actions={actions} onClose={() => setDialog(undefined)} />
      )}
    </Page>
  );
}

interface GroupDialogsProps {
  dialog: GroupDialog;
  actions: GroupActions;
  onClose: () => void;
}

function GroupDialogs({ dialog, actions, onClose }: GroupDialogsProps): ReactNode {
  const { onCreate, onUpdate, onDelete, onLoadStores } = actions;
  const announce = useAnnounce();

  switch (dialog.kind) {
    case 'add':
      return (
        <GroupFormDialog
          onLoadStores={onLoadStores}
          onSubmit={(fields) => announce('Group created', onCreate(fields))}
          onClose={onClose}
        />
      );
    case 'edit':
      return (
        <GroupFormDialog
          group={dialog.group}
          onLoadStores={onLoadStores}
          onSubmit={(fields) => announce('Group updated', onUpdate(dialog.group.id, fields))}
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
          title="Delete Group"
          description={`Are you sure you want to delete ${dialog.group.name}? This will not delete the stores within the group.`}
          confirmLabel="Delete Group"
          pendingLabel="Deleting..."
          onConfirm={() => announce('Group deleted', onDelete(dialog.group.id))}
        />
      );
  }
}
