import { formatNumber, formatPoints, formatSigned } from '@regulars/domain/points';
import {
  formatMonth,
  STATEMENT_LABELS,
  STATEMENT_LINES,
  type Statement,
  type StatementLine,
} from '@regulars/domain/reports';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { OWNER_PATHS } from '../owner-paths';
import { TwoLines } from '../TwoLines/TwoLines';
import * as styles from './StatementsScreen.css';

const NOTES: Record<StatementLine, string> = {
  earned: 'Multipliers included',
  bonuses: 'Welcome points and referrals',
  imported: 'Balances from another program',
  redeemed: 'Spent on rewards, less cancellations',
  refunded: 'Taken back with refunds and voids',
  expired: 'Lapsed without a visit',
  adjusted: 'Your own corrections',
};

function describeChange({ opening, closing, isFinal }: Statement): string {
  const held = isFinal ? 'Held by members at the close' : 'Held by members now';
  if (closing === opening) return `${held}, with no change over the month.`;
  return `${held}, ${closing > opening ? 'up' : 'down'} ${formatNumber(Math.abs(closing - opening))} over the month.`;
}

export function StatementCard({ statement }: { statement: Statement }): ReactNode {
  const { month, isFinal, opening, lines, closing } = statement;
  const isBlank = opening === 0 && STATEMENT_LINES.every((line) => lines[line] === 0);
  return (
    <Card as="section">
      <Stack gap={5}>
        <Stack gap={1}>
          <Inline justify="between">
            <Heading size="lg">{formatMonth(month)}</Heading>
            {isFinal ? (
              <Badge icon={Lock}>Final</Badge>
            ) : (
              <Badge tone="caution" hasDot>
                In progress
              </Badge>
            )}
          </Inline>
          <Text as="p" size="4xl" weight="semibold" isTabular className={styles.headline}>
            {formatPoints(closing)}
          </Text>
          <Text as="p" tone="secondary">
            {isBlank && !isFinal ? (
              <>
                No points yet. They appear with your first sale, or when you{' '}
                <Link href={`${OWNER_PATHS.customers}/import`}>import your members</Link>.
              </>
            ) : (
              describeChange(statement)
            )}
          </Text>
        </Stack>
        <table className={styles.table} aria-label={`Statement for ${formatMonth(month)}`}>
          <tbody>
            <Line label={STATEMENT_LABELS.opening} figure={formatNumber(opening)} isBalance />
            {STATEMENT_LINES.map((line) => (
              <Line
                key={line}
                label={<TwoLines first={STATEMENT_LABELS[line]} second={NOTES[line]} />}
                figure={formatSigned(lines[line])}
              />
            ))}
            <Line label={STATEMENT_LABELS.closing} figure={formatNumber(closing)} isBalance />
          </tbody>
        </table>
      </Stack>
    </Card>
  );
}

interface LineProps {
  label: ReactNode;
  figure: string;
  isBalance?: boolean;
}

function Line({ label, figure, isBalance }: LineProps): ReactNode {
  return (
    <tr className={styles.row[isBalance ? 'balance' : 'change']}>
      <th scope="row" className={styles.label}>
        {label}
      </th>
      <td className={styles.figure}>{figure}</td>
    </tr>
  );
}
