import { ALL_SERVICE_NAMES, type SystemHealth } from '@regulars/domain/internal';
import { formatNumber } from '@regulars/domain/points';
import { formatRelativeTime } from '@regulars/domain/time';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';
import { storeHref } from '../admin-paths';
import { ProblemList, ProblemRow } from './ProblemList';

export function BrokenConnections({
  brokenConnections: shown,
  brokenConnectionCount: total,
  checkedAt,
}: SystemHealth): ReactNode {
  const ago = (moment: string): string =>
    formatRelativeTime(moment, new Date(checkedAt)).toLowerCase();
  const extent =
    total > shown.length ? `The first ${shown.length} of ${formatNumber(total)}. ` : '';

  return (
    <ProblemList
      title="Broken Connections"
      description={`${extent}Each is tried again by itself. A store's details have its keys and a test.`}
    >
      {shown.map(({ storeId, storeName, service, lastError, lastSuccessAt }) => (
        <ProblemRow
          key={`${storeId} ${service}`}
          error={lastError}
          end={
            <Text size="sm" tone="secondary">
              {lastSuccessAt ? `Last worked ${ago(lastSuccessAt)}` : 'Has never worked'}
            </Text>
          }
        >
          <Link href={storeHref(storeId)}>{storeName}</Link>
          <Badge tone="critical">{ALL_SERVICE_NAMES[service]}</Badge>
        </ProblemRow>
      ))}
    </ProblemList>
  );
}
