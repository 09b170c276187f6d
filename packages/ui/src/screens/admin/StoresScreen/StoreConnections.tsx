import type { Connection, Service } from '@regulars/domain/connections';
import { useState, type ReactNode } from 'react';
import { ConnectionsPanel } from '../../../loyalty/ConnectionsPanel/ConnectionsPanel';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useLoad } from '../parts/use-load';
import type { ConnectionActions } from './store-actions';

interface StoreConnectionsProps extends ConnectionActions {
  storeId: string;
}

export function StoreConnections({
  storeId,
  onLoad,
  onTest,
  now,
}: StoreConnectionsProps): ReactNode {
  const { value, onRetry } = useLoad(() => onLoad(storeId));
  const [tested, setTested] = useState<Partial<Record<Service, Connection>>>({});

  async function test(service: Service): Promise<SubmitResult> {
    const outcome = await onTest(storeId, service);
    if (outcome.status === 'failed') return { ok: false, errors: { general: outcome.message } };
    if (outcome.status === 'ready')
      setTested((earlier) => ({ ...earlier, [service]: outcome.data }));
    return { ok: true };
  }

  const connections =
    value.status === 'ready'
      ? { ...value, data: value.data.map((one) => tested[one.service] ?? one) }
      : value;
  return <ConnectionsPanel connections={connections} onTest={test} onRetry={onRetry} now={now} />;
}
