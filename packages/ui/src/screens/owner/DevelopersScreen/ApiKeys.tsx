import { SCOPES, type ApiKey, type NewApiKey, type Scope } from '@regulars/domain/connections';
import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStaffFormat, type StaffFormat } from '../../../loyalty/use-staff-format';
import {
  ownerDevelopersMessages,
  type OwnerDevelopersTexts,
} from '../../../messages/en/staff/owner-developers';
import { useMessages } from '../../../messages/use-messages';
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

const scopeMeaningsIn = (texts: OwnerDevelopersTexts): Record<Scope, string> => ({
  sales: texts.sendSalesAndRefunds,
  'members:read': texts.lookUpMembers,
  'members:write': texts.addAndChangeMembers,
  redemptions: texts.redeemAndConfirmRewards,
});

const columnsAt = (
  now: Date,
  texts: OwnerDevelopersTexts,
  format: StaffFormat,
): TableColumn<ApiKey>[] => [
  {
    key: 'name',
    header: texts.key,
    isRowHeader: true,
    cell: ({ name, hint }) => <TwoLines first={name} second={texts.endsIn({ hint })} />,
  },
  { key: 'scopes', header: texts.scopes, cell: ({ scopes }) => scopes.join(', ') },
  {
    key: 'created',
    header: texts.created,
    isNoWrap: true,
    cell: ({ createdAt }) => format.date(createdAt),
  },
  {
    key: 'used',
    header: texts.lastUsed,
    isNoWrap: true,
    cell: ({ lastUsedAt }) => (lastUsedAt ? format.timeAgo(lastUsedAt, now) : texts.never),
  },
];

export function ApiKeys({ list, onCreate, onRevoke, now, onRetry }: ApiKeysProps): ReactNode {
  const texts = useMessages(ownerDevelopersMessages);
  const format = useStaffFormat();
  const [isAdding, setIsAdding] = useState(false);
  const [secret, setSecret] = useState<string>();
  const [revoking, setRevoking] = useState<ApiKey>();
  const form = useForm<NewApiKey>({
    initialValues: { name: '', scopes: ['sales'] },
    validate: ({ name, scopes }) => ({
      ...(!name.trim() && { name: texts.nameIsRequired }),
      ...(scopes.length === 0 && { scopes: texts.scopeMissing }),
    }),
    async onSubmit(draft) {
      const result = await onCreate(draft);
      setSecret(result.made?.key);
      return result;
    },
  });

  return (
    <Section
      title={texts.apiKeys}
      description={texts.apiKeysDescription}
      actions={
        <Button variant="outline" icon={Plus} onPress={() => setIsAdding(true)}>
          {texts.newKey}
        </Button>
      }
    >
      <Loaded value={list} onRetry={onRetry}>
        {(keys) => (
          <Table
            label={texts.apiKeys}
            columns={columnsAt(now, texts, format)}
            rows={keys}
            rowKey={({ id }) => id}
            emptyState={texts.noKeysYet}
            rowActions={(key) => (
              <Button
                size="sm"
                variant="outline"
                aria-label={texts.revoke({ name: key.name })}
                onPress={() => setRevoking(key)}
              >
                {texts.revokeLabel}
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
        title={texts.newKey}
        submitLabel={texts.createKey}
      >
        <TextField
          label={texts.name}
          placeholder={texts.webShop}
          autoComplete="off"
          isRequired
          {...form.field('name')}
        />
        <MultiSelect
          label={texts.scopes}
          isRequired
          options={SCOPES.map((value) => ({
            value,
            label: value,
            description: scopeMeaningsIn(texts)[value],
          }))}
          {...form.field('scopes')}
        />
      </FormDialog>
      {secret && !isAdding && (
        <ShownOnceDialog
          label={texts.apiKey}
          secret={secret}
          hint={texts.apiKeyHint}
          onClose={() => setSecret(undefined)}
        />
      )}
      {revoking && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setRevoking(undefined)}
          tone="critical"
          icon={KeyRound}
          title={texts.revokeQuestion({ name: revoking.name })}
          description={texts.revokeDescription}
          confirmLabel={texts.revokeLabel}
          onConfirm={() => onRevoke(revoking.id)}
        />
      )}
    </Section>
  );
}
