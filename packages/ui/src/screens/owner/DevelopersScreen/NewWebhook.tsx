import { WEBHOOK_EVENTS, type NewWebhook as Draft } from '@regulars/domain/connections';
import { Plus, Webhook } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ownerDevelopersMessages } from '../../../messages/en/staff/owner-developers';
import { useMessages } from '../../../messages/use-messages';
import type { MadeResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { Button } from '../../../primitives/Button/Button';
import { MultiSelect } from '../../../primitives/MultiSelect/MultiSelect';
import { TextField } from '../../../primitives/TextField/TextField';
import { ShownOnceDialog } from './ShownOnceDialog';

export interface NewWebhookProps {
  onCreate: (webhook: Draft) => Promise<MadeResult<{ secret: string }, keyof Draft>>;
}

export function NewWebhook({ onCreate }: NewWebhookProps): ReactNode {
  const texts = useMessages(ownerDevelopersMessages);
  const [isAdding, setIsAdding] = useState(false);
  const [secret, setSecret] = useState<string>();
  const form = useForm<Draft>({
    initialValues: { url: '', events: [...WEBHOOK_EVENTS] },
    validate: ({ url, events }) => ({
      ...(!url.trim() && { url: texts.addressIsRequired }),
      ...(events.length === 0 && { events: texts.eventMissing }),
    }),
    async onSubmit({ url, events }) {
      const result = await onCreate({ url: url.trim(), events });
      setSecret(result.made?.secret);
      return result;
    },
  });

  return (
    <>
      <Button variant="outline" icon={Plus} onPress={() => setIsAdding(true)}>
        {texts.newWebhook}
      </Button>
      <FormDialog
        isOpen={isAdding}
        onOpenChange={setIsAdding}
        form={form}
        icon={Webhook}
        title={texts.newWebhook}
        submitLabel={texts.createWebhook}
      >
        <TextField
          label={texts.address}
          placeholder={texts.addressPlaceholder}
          autoComplete="off"
          isRequired
          {...form.field('url')}
        />
        <MultiSelect
          label={texts.events}
          isRequired
          options={WEBHOOK_EVENTS.map((value) => ({ value, label: value }))}
          {...form.field('events')}
        />
      </FormDialog>
      {secret && !isAdding && (
        <ShownOnceDialog
          label={texts.signingSecret}
          secret={secret}
          hint={texts.signingSecretHint}
          onClose={() => setSecret(undefined)}
        />
      )}
    </>
  );
}
