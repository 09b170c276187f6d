import type { Delivery, Webhook } from '@regulars/domain/connections';
import { formatCount } from '@regulars/domain/points';
import { formatRelativeTime } from '@regulars/domain/time';
import { useState, type ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Badge } from '../../../primitives/Badge/Badge';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { PagedTable, type PagedList } from '../PagedTable/PagedTable';
import { TwoLines } from '../TwoLines/TwoLines';

export interface DeliveryLogProps {
  webhook: Webhook;
  /** Newest first. Keep it fresh: it shows what became of a test or a replay. */
  deliveries: PagedList<Delivery>;
  onTest: () => Promise<SubmitResult>;
  onReplay: (deliveryId: string) => Promise<SubmitResult>;
  onReplayFailed: () => Promise<SubmitResult>;
  now: Date;
  onClose: () => void;
}

const STATUSES = {
  waiting: { label: 'Waiting', tone: 'caution' },
  delivered: { label: 'Delivered', tone: 'positive' },
  failed: { label: 'Failed', tone: 'critical' },
} as const;

const columnsAt = (now: Date): TableColumn<Delivery>[] => [
  {
    key: 'event',
    header: 'Event',
    isRowHeader: true,
    isNoWrap: true,
    cell: ({ type, createdAt }) => (
      <TwoLines first={type} second={formatRelativeTime(createdAt, now)} />
    ),
  },
  {
    key: 'status',
    header: 'Status',
    whenStacked: 'aside',
    isNoWrap: true,
    cell: ({ status }) => (
      <Badge tone={STATUSES[status].tone} hasDot>
        {STATUSES[status].label}
      </Badge>
    ),
  },
  {
    key: 'attempts',
    header: 'Attempts',
    whenStacked: 'bare',
    cell: ({ attempts, problem }) => (
      <TwoLines first={formatCount(attempts, 'attempt')} second={problem} />
    ),
  },
];

export function DeliveryLog({
  webhook,
  deliveries,
  now,
  onClose,
  ...on
}: DeliveryLogProps): ReactNode {
  const [isSending, setIsSending] = useState(false);
  const [error, setError] = useState<string>();
  const sends = (
    send: () => Promise<SubmitResult>,
  ): { isDisabled: boolean; onPress: () => void } => ({
    isDisabled: webhook.offReason !== null,
    onPress() {
      if (isSending) return;
      setIsSending(true);
      void send().then((result) => {
        setError(result.ok ? undefined : result.errors.general);
        setIsSending(false);
      });
    },
  });

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      size="lg"
      title="Delivery Log"
      description={`${webhook.url}, the last 30 days`}
      footer={
        <>
          <Button variant="outline" {...sends(on.onReplayFailed)}>
            Replay Failed
          </Button>
          <Button {...sends(on.onTest)}>Send Test Event</Button>
        </>
      }
    >
      <Stack gap={4}>
        {webhook.offReason && (
          <Banner tone="caution" title="Switch it on to test or replay">
            {webhook.offReason}
          </Banner>
        )}
        {error && <Banner tone="critical">{error}</Banner>}
        <PagedTable
          label="Deliveries"
          list={deliveries}
          columns={columnsAt(now)}
          rowKey={({ id }) => id}
          emptyState="Nothing has been sent yet"
          rowActions={({ id, type, status }) =>
            status !== 'waiting' && (
              <Button
                size="sm"
                variant="ghost"
                aria-label={`Replay ${type}`}
                {...sends(() => on.onReplay(id))}
              >
                Replay
              </Button>
            )
          }
        />
      </Stack>
    </Dialog>
  );
}
