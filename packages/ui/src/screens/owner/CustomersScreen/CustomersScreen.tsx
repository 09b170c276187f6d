import {
  EXPIRING_WITHIN_DAYS,
  LAPSED_AFTER_DAYS,
  MEMBER_SORTS,
  type Member,
  type MemberFilter,
  type MemberSort,
  type SortDirection,
} from '@regulars/domain/members';
import { formatCount } from '@regulars/domain/points';
import { Download, SearchX, Upload, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Page } from '../../../patterns/Page/Page';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Chips, type ChipOption } from '../../../primitives/Chips/Chips';
import { SearchField } from '../../../primitives/SearchField/SearchField';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { PagedTable, type PagedList } from '../PagedTable/PagedTable';
import * as styles from './CustomersScreen.css';
import { memberColumns } from './member-columns';

export interface CustomersView {
  search: string;
  filter: MemberFilter | undefined;
  sort: MemberSort;
  direction: SortDirection;
}

export interface CustomersScreenProps {
  /** The members that match `view`. */
  members: PagedList<Member>;
  view: CustomersView;
  /** Called with what changed, on every keystroke of a search. */
  onViewChange: (change: Partial<CustomersView>) => void;
  /** Saves every member as a CSV file. */
  onExport: () => Promise<SubmitResult>;
  memberHref: (id: string) => string;
  importHref: string;
  /** Leaves out import and export, which are the owner's alone. */
  isLimited?: boolean;
  now: Date;
  /** The store's. Defaults to this device's. */
  timeZone?: string;
}

const FILTERS: ChipOption<MemberFilter | 'all'>[] = [
  { value: 'all', label: 'All' },
  { value: 'lapsed', label: 'Lapsed' },
  { value: 'birthday', label: 'Birthday this month' },
  { value: 'expiring', label: 'Expiring soon' },
];

const FILTER_MEANINGS: Record<MemberFilter, string> = {
  lapsed: `with no visit in ${LAPSED_AFTER_DAYS} days`,
  birthday: 'with a birthday this month',
  expiring: `with points that expire within ${EXPIRING_WITHIN_DAYS} days`,
};

function summarize(total: number, { search, filter }: CustomersView): string {
  const term = search.trim();
  return [
    formatCount(total, 'customer'),
    term && `matching “${term}”`,
    filter && FILTER_MEANINGS[filter],
  ]
    .filter(Boolean)
    .join(' ');
}

/** Everyone in the store's program, to search, sort, filter and export. */
export function CustomersScreen(props: CustomersScreenProps): ReactNode {
  const { members, view, onViewChange, importHref, memberHref, now, timeZone } = props;
  const exporting = useForm({ initialValues: {}, onSubmit: props.onExport });
  const isNarrowed = view.search.trim() !== '' || view.filter !== undefined;

  const emptyState = isNarrowed ? (
    <EmptyState
      icon={SearchX}
      tone="neutral"
      title="No customers match"
      description="Try the start of a name, a phone number or its last four digits."
      action={
        <Button variant="outline" onPress={() => onViewChange({ search: '', filter: undefined })}>
          Show everyone
        </Button>
      }
    />
  ) : (
    <EmptyState
      icon={Users}
      title="No customers yet"
      description="People appear here when they join at your kiosk. Coming from another program? Bring your members and their points along."
      action={
        !props.isLimited && (
          <Button icon={Upload} href={importHref}>
            Import a CSV file
          </Button>
        )
      }
    />
  );

  return (
    <Page
      title="Manage Customers"
      description="Look up a member and put things right."
      actions={
        !props.isLimited && (
          <>
            <Button
              variant="outline"
              icon={Download}
              isPending={exporting.isPending}
              onPress={() => void exporting.submit()}
            >
              Export
            </Button>
            <Button variant="outline" icon={Upload} href={importHref}>
              Import
            </Button>
          </>
        )
      }
    >
      {exporting.errors.general && (
        <Banner tone="critical" title="The export failed" onDismiss={exporting.reset}>
          {exporting.errors.general}
        </Banner>
      )}
      <div className={styles.toolbar}>
        <SearchField
          label="Search customers"
          isLabelHidden
          placeholder="Name, phone or last four digits"
          value={view.search}
          onChange={(search) => onViewChange({ search })}
        />
        <Chips
          label="Show"
          options={FILTERS}
          value={view.filter ?? 'all'}
          onChange={(filter) => onViewChange({ filter: filter === 'all' ? undefined : filter })}
        />
      </div>
      <Stack gap={2}>
        <Text as="p" role="status" size="sm" tone="secondary" isTruncated>
          {members.rows.status === 'ready' ? summarize(members.rows.data.total, view) : '\u00a0'}
        </Text>
        <PagedTable
          label="Customers"
          list={members}
          columns={memberColumns({ ...view, now, timeZone, memberHref })}
          rowKey={({ id }) => id}
          sort={{ key: view.sort, direction: view.direction }}
          onSortChange={({ key, direction }) =>
            onViewChange({ sort: MEMBER_SORTS.find((sort) => sort === key), direction })
          }
          loadingRowCount={8}
          emptyState={emptyState}
        />
      </Stack>
    </Page>
  );
}
