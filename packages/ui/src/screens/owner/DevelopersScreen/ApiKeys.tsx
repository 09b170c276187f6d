import { SCOPES, type ApiKey, type NewApiKey, type Scope } from '@regulars/domain/connections';
import { formatDate, formatRelativeTime } from '@regulars/domain/time';
import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { MadeResult, SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Section } from '../../../patterns/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { MultiSelect } from '../../../primitives/MultiSelect/MultiSelect';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { TextField } from '../../../primitives/TextField/TextField';
import { TwoLines } from '../TwoLines/TwoLines';
import { ShownOnceDialog } from './ShownOnceDialog';

export interface ApiKeysProps {
  list: Loadable<ApiKey[]>;
  onCreate: (key: NewApiKey) => Promise<MadeResult<{ key: string }, keyof NewApiKey>>;
  onRevoke: (id: string) => Promise<SubmitResult>;
  now: Date;
  onRetry: () => void;
}

const SCOPE_MEANINGS: Record<Scope, string> = {
  sales: 'Send sales and refunds',
  'members:read': 'Look up members',
  'members:write': 'Add and change members',
  redemptions: 'Redeem and confirm rewards',
};

const columnsAt = (now: Date): TableColumn<ApiKey>[] => [
  {
    key: 'name',
    header: 'Key',
    isRowHeader: true,
    cell: ({ name, hint }) => <TwoLines first={name} second={`Ends in ${hint}`} />,
  },
  { key: 'scopes', header: 'Scopes', cell: ({ scopes }) => scopes.join(', ') },
  {
    key: 'created',
    header: 'Created',
    isNoWrap: true,
    cell: ({ createdAt }) => formatDate(createdAt),
  },
  {
    key: 'used',
    header: 'Last used',
    isNoWrap: true,
    cell: ({ lastUsedAt }) => (lastUsedAt ? formatRelativeTime(lastUsedAt, now) : 'Never'),
  },
];

export function ApiKeys({ list, onCreate, onRevoke, now, onRetry }: ApiKeysProps): ReactNode {
  const [isAdding, setIsAdding] = useState(false);
  const [secret, setSecret] = useState<string>();
  const [revoking, setRevoking] = useState<ApiKey>();
  const form = useForm<NewApiKey>({
    initialValues: { name: '', scopes: ['sales'] },
    validate: ({ name, scopes }) => ({
      ...(!name.trim() && { name: 'Name is required' }),
      ...(scopes.length === 0 && { scopes: 'Choose at least one scope' }),
    }),
    async onSubmit(draft) {
      const result = await onCreate(draft);
      setSecret(result.made?.key);
      return result;
    },
  });

  return (
    <Section
      title="API keys"
      description="A key acts for this location, within its scopes. Give each system its own."
      actions={
        <Button variant="outline" icon={Plus} onPress={() => setIsAdding(true)}>
          New Key
        </Button>
      }
    >
      <Loaded value={list} onRetry={onRetry}>
        {(keys) => (
          <Table
            label="API keys"
            columns={columnsAt(now)}
            rows={keys}
            rowKey={({ id }) => id}
            emptyState="No keys yet"
            rowActions={(key) => (
              <Button
                size="sm"
                variant="outline"
                aria-label={`Revoke ${key.name}`}
                onPress={() => setRevoking(key)}
              >
                Revoke
              </Button>
            )}
          />
        )}
      </Loaded>
      <FormDialog
        isOpen={isAdding}
        onOpenChange={setIsAdding}
        form={form}
        icon={KeyRound}
        title="New Key"
        submitLabel="Create Key"
      >
        <TextField
          label="Name"
          placeholder="Web shop"
          autoComplete="off"
          isRequired
          {...form.field('name')}
        />
        <MultiSelect
          label="Scopes"
          isRequired
          options={SCOPES.map((value) => ({
            value,
            label: value,
            description: SCOPE_MEANINGS[value],
          }))}
          {...form.field('scopes')}
        />
      </FormDialog>
      {secret && !isAdding && (
        <ShownOnceDialog
          label="API key"
          secret={secret}
          hint="Send it as a bearer token."
          onClose={() => setSecret(undefined)}
        />
      )}
      {revoking && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setRevoking(undefined)}
          tone="critical"
          icon={KeyRound}
          title={`Revoke ${revoking.name}?`}
          description="Whatever uses this key stops working at once. The points that it awarded stay."
          confirmLabel="Revoke"
          onConfirm={() => onRevoke(revoking.id)}
        />
      )}
    </Section>
  );
}
