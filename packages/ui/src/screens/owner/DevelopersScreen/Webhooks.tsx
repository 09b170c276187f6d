import { WEBHOOK_EVENTS, type Webhook } from '@regulars/domain/connections';
import { formatRelativeTime } from '@regulars/domain/time';
import { Power, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Section } from '../../../patterns/Section/Section';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Menu } from '../../../primitives/Menu/Menu';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { TwoLines } from '../TwoLines/TwoLines';
import { DeliveryLog, type DeliveryLogProps } from './DeliveryLog';
import { NewWebhook, type NewWebhookProps } from './NewWebhook';

export interface WebhooksProps extends NewWebhookProps {
  list: Loadable<Webhook[]>;
  onSwitch: (id: string, isActive: boolean) => Promise<SubmitResult>;
  onDelete: (id: string) => Promise<SubmitResult>;
  /** Asks for a webhook's log, or for none. */
  onOpenLog: (id: string | undefined) => void;
  /** The log that was asked for. */
  log?: { webhookId: string } & Omit<DeliveryLogProps, 'webhook' | 'now' | 'onClose'>;
  now: Date;
  onRetry: () => void;
}

function State({
  webhook: { offReason, failingSince },
  now,
}: {
  webhook: Webhook;
  now: Date;
}): ReactNode {
  if (offReason) return <TwoLines first={<Badge hasDot>Off</Badge>} second={offReason} />;
  if (!failingSince)
    return (
      <Badge tone="positive" hasDot>
        On
      </Badge>
    );
  return (
    <TwoLines
      first={
        <Badge tone="critical" hasDot>
          Failing
        </Badge>
      }
      second={`Began ${formatRelativeTime(failingSince, now).toLowerCase()}. After a day it is switched off.`}
    />
  );
}

const columnsAt = (now: Date): TableColumn<Webhook>[] => [
  {
    key: 'url',
    header: 'Address',
    isRowHeader: true,
    cell: ({ url, events }) => (
      <TwoLines
        first={url}
        second={events.length === WEBHOOK_EVENTS.length ? 'All events' : events.join(', ')}
      />
    ),
  },
  {
    key: 'state',
    header: 'State',
    whenStacked: 'bare',
    cell: (webhook) => <State webhook={webhook} now={now} />,
  },
];

const CHANGES = {
  on: {
    label: 'Switch On',
    icon: Power,
    tone: 'accent',
    effect: 'It gets new events from now on. Those that failed can be replayed from its log.',
  },
  off: {
    label: 'Switch Off',
    icon: Power,
    tone: 'caution',
    effect: 'It will never hear of what happens while it is off.',
  },
  delete: {
    label: 'Delete',
    icon: Trash2,
    tone: 'critical',
    effect: 'Its log and its secret go with it.',
  },
} as const;

export function Webhooks({ list, log, now, ...on }: WebhooksProps): ReactNode {
  const [asked, setAsked] = useState<{ change: keyof typeof CHANGES; webhook: Webhook }>();
  const logged = list.status === 'ready' && list.data.find(({ id }) => id === log?.webhookId);

  const actionsFor = (webhook: Webhook): ReactNode => (
    <>
      <Button
        size="sm"
        variant="outline"
        aria-label={`Log of ${webhook.url}`}
        onPress={() => on.onOpenLog(webhook.id)}
      >
        Log
      </Button>
      <Menu
        label={`Actions for ${webhook.url}`}
        items={([webhook.offReason ? 'on' : 'off', 'delete'] as const).map((change) => ({
          label: CHANGES[change].label,
          icon: CHANGES[change].icon,
          tone: change === 'delete' ? 'critical' : 'neutral',
          onPress: () => setAsked({ change, webhook }),
        }))}
      />
    </>
  );

  return (
    <Section
      title="Webhooks"
      description="We post to your address when members, points or redemptions change, and retry for a day."
      actions={<NewWebhook onCreate={on.onCreate} />}
    >
      <Loaded value={list} onRetry={on.onRetry}>
        {(webhooks) => (
          <Table
            label="Webhooks"
            columns={columnsAt(now)}
            rows={webhooks}
            rowKey={({ id }) => id}
            emptyState="No webhooks yet"
            rowActions={actionsFor}
          />
        )}
      </Loaded>
      {log && logged && (
        <DeliveryLog {...log} webhook={logged} now={now} onClose={() => on.onOpenLog(undefined)} />
      )}
      {asked && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setAsked(undefined)}
          tone={CHANGES[asked.change].tone}
          icon={CHANGES[asked.change].icon}
          title={`${CHANGES[asked.change].label} Webhook`}
          description={`${asked.webhook.url}: ${CHANGES[asked.change].effect}`}
          confirmLabel={CHANGES[asked.change].label}
          onConfirm={() =>
            asked.change === 'delete'
              ? on.onDelete(asked.webhook.id)
              : on.onSwitch(asked.webhook.id, asked.change === 'on')
          }
        />
      )}
    </Section>
  );
}
