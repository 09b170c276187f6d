import type { PlatformAdmin } from '@regulars/domain/accounts';
import type { Page as ListPage } from '@regulars/domain/pagination';
import { KeyRound, Plus, ShieldCheck, UserMinus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStaffFormat } from '../../../loyalty/use-staff-format';
import { adminAdminsMessages } from '../../../messages/en/staff/admin-admins';
import { adminPartsMessages } from '../../../messages/en/staff/admin-parts';
import { useMessages } from '../../../messages/use-messages';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Page } from '../../../patterns/Page/Page';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import { CardAction } from '../parts/CardAction';
import { CardGrid } from '../parts/CardGrid';
import { DebouncedSearch } from '../parts/DebouncedSearch';
import { CARDS_PER_PAGE, type ListScreenProps } from '../parts/list-view';
import { IdLine, RecordCard } from '../parts/RecordCard';
import { createdOn } from '../parts/store-facts';
import { Toolbar } from '../parts/Toolbar';
import { AdminDialogs, type AdminActions, type AdminDialog } from './AdminDialogs';

export interface AdminsScreenProps extends ListScreenProps {
  admins: Loadable<ListPage<PlatformAdmin>>;
  /** Marks the card of whoever is signed in. */
  ownEmail?: string;
  actions: AdminActions;
}

/** Who can use the management portal. */
export function AdminsScreen({
  admins,
  view,
  onViewChange,
  onRetry,
  ownEmail,
  actions,
}: AdminsScreenProps): ReactNode {
  const texts = useMessages(adminAdminsMessages);
  const [dialog, setDialog] = useState<AdminDialog>();
  const isLastOne = admins.status === 'ready' && admins.data.total === 1 && view.query === '';

  return (
    <Page
      title={texts.platformAdministrators}
      description={texts.platformAdministratorsDescription}
      actions={
        <>
          {actions.onChangePassword && (
            <Button
              variant="outline"
              icon={KeyRound}
              onPress={() => setDialog({ kind: 'change-password' })}
            >
              {texts.changeMyPassword}
            </Button>
          )}
          <Button icon={Plus} onPress={() => setDialog({ kind: 'add' })}>
            {texts.addAdministrator}
          </Button>
        </>
      }
    >
      <Toolbar
        results={admins}
        describeCount={texts.resultCount}
        search={
          <DebouncedSearch
            label={texts.searchLabel}
            value={view.query}
            onChange={(query) => onViewChange({ query })}
          />
        }
      />
      <CardGrid
        label={texts.administrators}
        value={admins}
        onRetry={onRetry}
        skeleton={{ cards: 3, lines: 3 }}
        page={view.page}
        pageSize={CARDS_PER_PAGE}
        onPageChange={(page) => onViewChange({ page })}
        empty={
          <EmptyState
            icon={ShieldCheck}
            title={texts.noAdministratorsFound}
            description={view.query && texts.tryAdjustingYourSearch}
          />
        }
      >
        {(admin) => (
          <AdminCard
            key={admin.id}
            admin={admin}
            isSelf={admin.email === ownEmail}
            isRemovable={actions.onRemove !== undefined && !isLastOne}
            onOpen={setDialog}
          />
        )}
      </CardGrid>
      {dialog && (
        <AdminDialogs dialog={dialog} actions={actions} onClose={() => setDialog(undefined)} />
      )}
    </Page>
  );
}

interface AdminCardProps {
  admin: PlatformAdmin;
  isSelf: boolean;
  isRemovable: boolean;
  onOpen: (dialog: AdminDialog) => void;
}

function AdminCard({ admin, isSelf, isRemovable, onOpen }: AdminCardProps): ReactNode {
  const texts = useMessages(adminAdminsMessages);
  const partsTexts = useMessages(adminPartsMessages);
  const format = useStaffFormat();
  return (
    <RecordCard
      name={admin.name}
      subtitle={admin.email}
      note={<Text size="xs">{createdOn(admin.createdAt, partsTexts, format)}</Text>}
      actions={
        <>
          <CardAction
            icon={KeyRound}
            label={texts.resetPasswordOf({ name: admin.name })}
            onPress={() => onOpen({ kind: 'reset', admin, isSelf })}
          />
          {isRemovable && (
            <CardAction
              icon={UserMinus}
              tone="critical"
              label={texts.removeNamed({ name: admin.name })}
              onPress={() => onOpen({ kind: 'remove', admin, isSelf })}
            />
          )}
        </>
      }
    >
      <IdLine label={texts.adminId} id={admin.id} />
      <Inline>
        <Badge icon={ShieldCheck}>{admin.role.replaceAll('_', ' ')}</Badge>
        {isSelf && <Badge tone="accent">{texts.you}</Badge>}
      </Inline>
    </RecordCard>
  );
}
