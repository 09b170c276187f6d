import type { Device } from '@regulars/domain/devices';
import { formatDate, formatRelativeTime } from '@regulars/domain/time';
import { LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Section } from '../../../patterns/Section/Section';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Table } from '../../../primitives/Table/Table';
import type { TableColumn } from '../../../primitives/Table/table-column';
import { TwoLines } from '../TwoLines/TwoLines';

export interface DevicesProps {
  value: Loadable<Device[]>;
  now: Date;
  actions?: ReactNode;
  onRevoke: (id: string) => Promise<SubmitResult>;
  onRetry: () => void;
}

const KIND_LABELS: Record<Device['kind'], string> = {
  kiosk: 'Kiosk',
  till: 'Till',
  dashboard: 'Dashboard',
};

const columnsAt = (now: Date): TableColumn<Device>[] => [
  {
    key: 'device',
    header: 'Device',
    isRowHeader: true,
    cell: ({ kind, name, description }) => (
      <TwoLines first={name ?? KIND_LABELS[kind]} second={description} />
    ),
  },
  {
    key: 'account',
    header: 'Account',
    cell: ({ name, accountName }) => (name ? 'Paired kiosk' : accountName),
  },
  {
    key: 'since',
    header: 'Signed in',
    isNoWrap: true,
    cell: ({ signedInAt }) => formatDate(signedInAt),
  },
  {
    key: 'seen',
    header: 'Last active',
    isNoWrap: true,
    cell: ({ lastSeenAt }) => formatRelativeTime(lastSeenAt, now),
  },
];

export function Devices({ value, now, actions, onRevoke, onRetry }: DevicesProps): ReactNode {
  const [revoking, setRevoking] = useState<Device>();

  const actionFor = (device: Device): ReactNode =>
    device.isCurrent ? (
      <Badge tone="accent">This device</Badge>
    ) : (
      <Button
        size="sm"
        variant="outline"
        aria-description={`${device.name ?? KIND_LABELS[device.kind]}, ${device.description}`}
        onPress={() => setRevoking(device)}
      >
        Sign out
      </Button>
    );

  return (
    <Section
      title="Signed-in devices"
      description="Lost a tablet, or see one you don't know? Sign it out here."
      actions={actions}
    >
      <Loaded value={value} onRetry={onRetry}>
        {(devices) => (
          <Table
            label="Signed-in devices"
            columns={columnsAt(now)}
            rows={devices}
            rowKey={({ id }) => id}
            rowActions={actionFor}
          />
        )}
      </Loaded>
      {revoking && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setRevoking(undefined)}
          tone="critical"
          icon={LogOut}
          title={`Sign out this ${revoking.kind}?`}
          description={
            revoking.name
              ? `${revoking.name} stops working at once. It takes a new code to pair it again.`
              : `${revoking.description}, signed in as ${revoking.accountName}, stops working at once. It takes the password to sign in again.`
          }
          confirmLabel="Sign out"
          onConfirm={() => onRevoke(revoking.id)}
        />
      )}
    </Section>
  );
}
