import { REHEARSAL_DAYS } from '@regulars/domain/internal';
import {
  formatCount,
  formatMoney,
  formatNumber,
  formatPoints,
  type Rehearsal,
} from '@regulars/domain/points';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FormStatus } from '../../../patterns/Form/use-form';
import { Section } from '../../../patterns/Section/Section';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Table } from '../../../primitives/Table/Table';
import { Text } from '../../../primitives/Text/Text';

interface RehearsalCardProps {
  /** For the draft on screen. Undefined until it has been rehearsed. */
  rehearsal: Rehearsal | undefined;
  status: FormStatus;
  isDisabled: boolean;
}

interface Row {
  label: string;
  cell: (outcome: Rehearsal['draft']) => string;
}

function rowsOf({ current, draft }: Rehearsal): Row[] {
  const tiers = new Set([...draft.tiers, ...current.tiers].map(({ name }) => name));
  return [
    { label: 'Points given', cell: ({ points }) => formatNumber(points) },
    {
      label: 'Cost if all are spent',
      cell: ({ cost }) => (cost === null ? 'Unknown' : formatMoney(cost)),
    },
    {
      label: 'Members who earn a reward',
      cell: ({ membersReachingReward }) => formatNumber(membersReachingReward),
    },
    ...[...tiers].map((name): Row => ({
      label: `Members in ${name}`,
      cell: (outcome) =>
        outcome.tiers.find((tier) => tier.name === name)?.members.toLocaleString('en-US') ??
        'No such tier',
    })),
  ];
}

function Outcome({ rehearsal }: { rehearsal: Rehearsal }): ReactNode {
  const { saleCount, sales, current, draft } = rehearsal;
  if (saleCount === 0)
    return <Banner tone="accent">There were no sales to replay in that time.</Banner>;
  const share =
    draft.cost !== null && sales > 0 ? `, ${((draft.cost / sales) * 100).toFixed(1)}% of them` : '';
  return (
    <>
      <Text as="p" weight="semibold" role="status">
        On {formatCount(saleCount, 'sale')} worth {formatMoney(sales)}, this would have{' '}
        {draft.cost === null
          ? `given ${formatPoints(draft.points)}`
          : `cost up to ${formatMoney(draft.cost)}${share}`}
        .
      </Text>
      <Table
        label="Rehearsal"
        variant="plain"
        isNeverStacked
        rows={rowsOf(rehearsal)}
        rowKey={({ label }) => label}
        columns={[
          { key: 'label', header: 'Figure', isRowHeader: true, cell: ({ label }) => label },
          { key: 'current', header: 'Today', align: 'end', cell: ({ cell }) => cell(current) },
          { key: 'draft', header: 'Draft', align: 'end', cell: ({ cell }) => cell(draft) },
        ]}
      />
      <Text as="p" size="sm" tone="secondary">
        It assumes that people buy as they did.{' '}
        {draft.cost === null
          ? 'Give your rewards a cost to see dollars.'
          : 'Points are priced by the rewards that have a cost.'}
      </Text>
    </>
  );
}

export function RehearsalCard({ rehearsal, status, isDisabled }: RehearsalCardProps): ReactNode {
  return (
    <Card>
      <Section
        title="Rehearsal"
        description={`Your last ${REHEARSAL_DAYS} days, under these rules. Nothing is saved.`}
      >
        {status.errors.general && <Banner tone="critical">{status.errors.general}</Banner>}
        {rehearsal ? (
          <Outcome rehearsal={rehearsal} />
        ) : (
          <Button
            variant="outline"
            icon={History}
            isDisabled={isDisabled}
            isPending={status.isPending}
            onPress={() => void status.submit()}
          >
            Rehearse
          </Button>
        )}
      </Section>
    </Card>
  );
}
