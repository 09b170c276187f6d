import type { Member } from '@regulars/domain/members';
import { formatPhone } from '@regulars/domain/phone';
import { formatPoints } from '@regulars/domain/points';
import { Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Banner } from '../../../primitives/Banner/Banner';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { SearchField } from '../../../primitives/SearchField/SearchField';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { useToast } from '../../../primitives/Toast/ToastProvider';

/** The search for an account to merge. */
export interface DuplicateSearch {
  search: string;
  onSearchChange: (search: string) => void;
  /** Not read while `search` is empty. */
  matches: Loadable<Member[]>;
}

interface MergeDialogProps extends DuplicateSearch {
  member: Member;
  onMerge: (sourceId: string) => Promise<SubmitResult<'sourceId'>>;
  onClose: () => void;
}

export function MergeDialog(props: MergeDialogProps): ReactNode {
  const { member, search, onSearchChange, matches, onMerge, onClose } = props;
  const toast = useToast();
  const form = useForm({
    initialValues: { sourceId: '' },
    onSubmit: ({ sourceId }) => onMerge(sourceId),
    onSuccess: () => toast({ title: 'Accounts merged' }),
  });
  const isSearching = search.trim() !== '';
  const others =
    isSearching && matches.status === 'ready'
      ? matches.data.filter(({ id }) => id !== member.id)
      : [];
  const source = others.find(({ id }) => id === form.values.sourceId);

  const choices =
    others.length === 0 ? (
      <Text as="p" role="status" tone="secondary">
        No other account matches.
      </Text>
    ) : (
      <RadioGroup
        label="Account to merge"
        options={others.map(({ id, name, phoneNumber, pointsBalance }) => ({
          value: id,
          label: name,
          description: `${formatPhone(phoneNumber)} · ${formatPoints(pointsBalance)}`,
        }))}
        {...form.field('sourceId')}
      />
    );

  return (
    <FormDialog
      isOpen
      onOpenChange={() => {
        onSearchChange('');
        onClose();
      }}
      form={form}
      icon={Merge}
      title="Merge a duplicate"
      description={`Moves another account's points and history into this one, ${formatPhone(member.phoneNumber)}.`}
      submitLabel="Merge accounts"
      pendingLabel="Merging..."
      isSubmitDisabled={!source}
    >
      <SearchField
        label="Find the other account"
        placeholder="Name, phone or last four digits"
        value={search}
        onChange={onSearchChange}
      />
      {isSearching && (
        <Loaded value={matches} skeleton={<Skeleton variant="block" />}>
          {() => choices}
        </Loaded>
      )}
      {source && (
        <Banner tone="caution" title="A merge cannot be undone">
          {member.name} will have {formatPoints(member.pointsBalance + source.pointsBalance)}. The
          account of {formatPhone(source.phoneNumber)} closes.
        </Banner>
      )}
    </FormDialog>
  );
}
