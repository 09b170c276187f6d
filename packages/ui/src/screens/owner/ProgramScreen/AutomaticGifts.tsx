import { LAPSED_AFTER_DAYS } from '@regulars/domain/members';
import { formatCount } from '@regulars/domain/points';
import type { GiftOccasion, GiftRule } from '@regulars/domain/rewards';
import { Gift } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Section } from '../../../patterns/Section/Section';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { Select } from '../../../primitives/Select/Select';
import { Table } from '../../../primitives/Table/Table';
import { TwoLines } from '../TwoLines/TwoLines';

export interface AutomaticGiftsProps {
  value: Loadable<{ rules: GiftRule[]; rewards: { id: string; name: string }[] }>;
  onChange: (rule: GiftRule) => Promise<SubmitResult<'rewardId' | 'days'>>;
}

const OFF = 'off';

const OCCASIONS: Record<GiftOccasion, { label: string; when: string }> = {
  birthday: { label: 'Birthday', when: 'Once a year, to members who have bought something' },
  lapse: {
    label: 'Win-back',
    when: `After ${LAPSED_AFTER_DAYS} days without a visit, also for those already away`,
  },
  tier: { label: 'New tier', when: 'When a purchase lifts a member to a tier' },
};

interface RuleDialogProps extends Pick<AutomaticGiftsProps, 'onChange'> {
  rule: GiftRule;
  rewards: { id: string; name: string }[];
  onClose: () => void;
}

function RuleDialog({
  rule: { occasion, ...saved },
  rewards,
  onChange,
  onClose,
}: RuleDialogProps): ReactNode {
  const form = useForm<{ rewardId: string; days: number | null }>({
    initialValues: { ...saved, rewardId: saved.rewardId ?? OFF },
    onSubmit: ({ rewardId, days }) =>
      onChange({ occasion, rewardId: rewardId === OFF ? null : rewardId, days: days ?? 0 }),
  });
  const options = [
    { value: OFF, label: 'Nothing' },
    ...rewards.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <FormDialog
      isOpen
      onOpenChange={onClose}
      form={form}
      size="sm"
      icon={Gift}
      title={`${OCCASIONS[occasion].label} Gift`}
      description={`${OCCASIONS[occasion].when}.`}
      submitLabel="Save"
    >
      <Select label="Give" options={options} {...form.field('rewardId')} />
      <NumberField
        label="Good for"
        suffix="days"
        min={1}
        max={3650}
        isRequired
        {...form.field('days')}
      />
    </FormDialog>
  );
}

export function AutomaticGifts({
  value,
  onChange,
  onRetry,
}: AutomaticGiftsProps & { onRetry: () => void }): ReactNode {
  const [editing, setEditing] = useState<GiftRule>();
  return (
    <Section
      title="Automatic gifts"
      description="A reward for no points. Members see it at the kiosk, whether or not they get texts."
    >
      <Loaded value={value} onRetry={onRetry}>
        {({ rules, rewards }) => (
          <>
            <Table
              label="Automatic gifts"
              rows={rules}
              rowKey={({ occasion }) => occasion}
              columns={[
                {
                  key: 'occasion',
                  header: 'Occasion',
                  isRowHeader: true,
                  cell: ({ occasion }) => (
                    <TwoLines first={OCCASIONS[occasion].label} second={OCCASIONS[occasion].when} />
                  ),
                },
                {
                  key: 'gift',
                  header: 'Gift',
                  cell: ({ rewardId, days }) =>
                    rewardId ? (
                      <TwoLines
                        first={rewards.find(({ id }) => id === rewardId)?.name}
                        second={`Good for ${formatCount(days, 'day')}`}
                      />
                    ) : (
                      <Badge>Off</Badge>
                    ),
                },
              ]}
              rowActions={(rule) => (
                <Button
                  size="sm"
                  variant="outline"
                  aria-label={`Change ${OCCASIONS[rule.occasion].label} gift`}
                  onPress={() => setEditing(rule)}
                >
                  Change
                </Button>
              )}
            />
            {editing && (
              <RuleDialog
                rule={editing}
                rewards={rewards}
                onChange={onChange}
                onClose={() => setEditing(undefined)}
              />
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
