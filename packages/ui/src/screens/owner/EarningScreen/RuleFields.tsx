import type { ReactNode } from 'react';
import { formatWeekday } from '../../../loyalty/Standing/format-schedule';
import type { FormState } from '../../../patterns/Form/use-form';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { DateField } from '../../../primitives/DateField/DateField';
import { Grid } from '../../../primitives/Grid/Grid';
import { MultiSelect } from '../../../primitives/MultiSelect/MultiSelect';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { SegmentedControl } from '../../../primitives/SegmentedControl/SegmentedControl';
import { TextField } from '../../../primitives/TextField/TextField';
import { TimeField } from '../../../primitives/TimeField/TimeField';
import type { BonusDraft, EarningDraft, ItemBonusDraft, TierDraft } from './earning-draft';
import { RuleList } from './RuleList';

const MODES = [
  { value: 'spend', label: 'By spend' },
  { value: 'visit', label: 'By visit' },
] as const;

const DAYS = Array.from({ length: 7 }, (_, day) => ({
  value: String(day),
  label: formatWeekday(day, 'en-US'),
}));

interface FieldsProps {
  form: FormState<EarningDraft>;
}

export function BasicFields({ form }: FieldsProps): ReactNode {
  const isByVisit = form.values.mode === 'visit';
  return (
    <Card>
      <Section title="The basic rule">
        <SegmentedControl label="Members earn" options={MODES} {...form.field('mode')} />
        <Grid columns={2} minColumnWidth={160} align="start">
          {isByVisit ? (
            <NumberField
              key="visit"
              label="Points per visit"
              isRequired
              {...form.field('pointsPerVisit')}
            />
          ) : (
            <NumberField
              key="spend"
              label="Points per dollar"
              step={0.01}
              isRequired
              {...form.field('pointsPerDollar')}
            />
          )}
          <NumberField
            label="Minimum spend"
            prefix="$"
            step={0.01}
            description="A smaller sale earns nothing."
            {...form.field('minSpend')}
          />
          {isByVisit && (
            <NumberField
              label="Cooldown"
              suffix="minutes"
              description="Between visits that earn."
              {...form.field('cooldownMinutes')}
            />
          )}
        </Grid>
      </Section>
    </Card>
  );
}

export function BonusFields({ form }: FieldsProps): ReactNode {
  return (
    <RuleList<BonusDraft>
      {...form.field('bonuses')}
      title="Scheduled bonuses"
      description="They apply by themselves, by each location's clock. Leave times and dates empty for always."
      noun="bonus"
      blank={{ name: '', multiplier: 2, days: [] }}
    >
      {(bonus, change) => {
        const optional = (
          name: 'from' | 'to' | 'startDate' | 'endDate',
        ): { value: string; onChange: (value: string) => void } => ({
          value: bonus[name] ?? '',
          onChange: (value) => change({ [name]: value || undefined }),
        });
        return (
          <>
            <Grid columns={2} minColumnWidth={140}>
              <TextField
                label="Name"
                autoComplete="off"
                value={bonus.name}
                onChange={(name) => change({ name })}
              />
              <NumberField
                label="Multiplier"
                suffix="times"
                step={0.01}
                value={bonus.multiplier}
                onChange={(multiplier) => change({ multiplier })}
              />
            </Grid>
            <MultiSelect
              label="Days"
              options={DAYS}
              value={bonus.days.map(String)}
              onChange={(days) => change({ days: days.map(Number) })}
            />
            <Grid columns={2} minColumnWidth={140}>
              <TimeField label="From" {...optional('from')} />
              <TimeField label="Until" {...optional('to')} />
              <DateField label="First day" {...optional('startDate')} />
              <DateField label="Last day" {...optional('endDate')} />
            </Grid>
          </>
        );
      }}
    </RuleList>
  );
}

export function TierFields({ form }: FieldsProps): ReactNode {
  return (
    <RuleList<TierDraft>
      {...form.field('tiers')}
      title="Tiers"
      description="By spend in the last 365 days. Multipliers never stack: the highest wins."
      noun="tier"
      blank={{ name: '', minSpend: null, multiplier: 1.5 }}
    >
      {(tier, change) => (
        <Grid columns={3} minColumnWidth={100}>
          <TextField
            label="Name"
            autoComplete="off"
            value={tier.name}
            onChange={(name) => change({ name })}
          />
          <NumberField
            label="From"
            prefix="$"
            step={0.01}
            value={tier.minSpend}
            onChange={(minSpend) => change({ minSpend })}
          />
          <NumberField
            label="Multiplier"
            suffix="x"
            step={0.01}
            value={tier.multiplier}
            onChange={(multiplier) => change({ multiplier })}
          />
        </Grid>
      )}
    </RuleList>
  );
}

export function ItemFields({ form }: FieldsProps): ReactNode {
  return (
    <RuleList<ItemBonusDraft>
      {...form.field('itemBonuses')}
      title="Item bonuses"
      description="Extra points for each item of a category, never multiplied. The cashier enters how many, or a connected register reports them."
      noun="item bonus"
      blank={{ category: '', points: 1 }}
    >
      {(item, change) => (
        <Grid columns={2} minColumnWidth={140}>
          <TextField
            label="Category"
            autoComplete="off"
            value={item.category}
            onChange={(category) => change({ category })}
          />
          <NumberField
            label="Points each"
            value={item.points}
            onChange={(points) => change({ points })}
          />
        </Grid>
      )}
    </RuleList>
  );
}
