import { centsToEarn, formatEarnRate, formatMoney } from '@regulars/domain/points';
import {
  validateReward,
  type NewReward,
  type Reward,
  type RewardType,
} from '@regulars/domain/rewards';
import type { ReactNode } from 'react';
import { RewardCard } from '../../../loyalty/RewardCard/RewardCard';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Grid } from '../../../primitives/Grid/Grid';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { Select } from '../../../primitives/Select/Select';
import { Switch } from '../../../primitives/Switch/Switch';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';
import type { OfferStore } from '../Offers/offer-store';
import { OfferEditor, OfferWords } from '../Offers/OfferEditor';
import { OfferPlaces } from '../Offers/OfferPlaces';
import { OFFER_TYPE_LABELS, OfferValueField, STARTING_VALUES } from '../Offers/OfferValueField';
import { draftOf, fieldsOf, type RewardDraft } from './reward-draft';

interface RewardDialogProps {
  /** Left out for a new one. */
  reward: Reward | undefined;
  store: OfferStore;
  onSubmit: (fields: NewReward) => Promise<SubmitResult<keyof NewReward>>;
  onClose: () => void;
}

const TYPES = (['FREE_ITEM', 'PERCENTAGE_DISCOUNT', 'FIXED_DISCOUNT', 'BOGO'] as const).map(
  (value) => ({ value, label: OFFER_TYPE_LABELS[value] }),
);

export function RewardDialog({ reward, store, onSubmit, onClose }: RewardDialogProps): ReactNode {
  const form = useForm({
    initialValues: draftOf(reward),
    validate: (draft) => validateReward(fieldsOf(draft)),
    onSubmit: (draft) => onSubmit(fieldsOf(draft)),
  });
  const { values } = form;
  const dollars = centsToEarn(values.pointsRequired ?? 0, store.pointsPerDollar) / 100;

  function chooseType(type: RewardType): void {
    form.setValue('rewardType', type);
    form.setValue('rewardValue', STARTING_VALUES[type]);
  }

  return (
    <OfferEditor
      form={form}
      title={reward ? 'Edit Reward' : 'Add Reward'}
      submitLabel="Save Reward"
      brandColor={store.brandColor}
      onClose={onClose}
      preview={
        <RewardCard
          reward={{
            ...fieldsOf(values),
            name: values.name.trim() || 'Your reward',
            rewardValue: String(values.rewardValue ?? 0),
            isActive: true,
          }}
        />
      }
      note={<SpendNote draft={values} dollars={dollars} pointsPerDollar={store.pointsPerDollar} />}
    >
      <TextField
        label="Name"
        placeholder="Free latte"
        autoComplete="off"
        isRequired
        {...form.field('name')}
      />
      <Grid columns={2} minColumnWidth={140} align="start">
        <Select label="Type" options={TYPES} {...form.field('rewardType')} onChange={chooseType} />
        <OfferValueField type={values.rewardType} {...form.field('rewardValue')} />
      </Grid>
      <Grid columns={2} minColumnWidth={140} align="start">
        <NumberField
          label="Points required"
          description={dollars > 0 ? `${formatMoney(dollars)} of spending` : undefined}
          isRequired
          {...form.field('pointsRequired')}
        />
        <NumberField
          label="Daily limit"
          placeholder="No limit"
          description="For the whole store"
          {...form.field('limit')}
        />
      </Grid>
      <Switch
        label="Can be earned again"
        description={
          values.repeatable
            ? 'After you hand it over, the same member can redeem it again from the next day.'
            : 'Each member can redeem it only once.'
        }
        isSelected={values.repeatable}
        onChange={(isOn) => form.setValue('repeatable', isOn)}
      />
      <OfferPlaces locations={store.locations} {...form.field('storeIds')} />
      <OfferWords description={form.field('description')} category={form.field('category')} />
    </OfferEditor>
  );
}

interface SpendNoteProps {
  draft: RewardDraft;
  dollars: number;
  pointsPerDollar: number;
}

function SpendNote({ draft, dollars, pointsPerDollar }: SpendNoteProps): ReactNode {
  const rate = formatEarnRate(pointsPerDollar);
  if (!draft.pointsRequired)
    return `Members earn ${rate}. Enter the points to see what they spend to get this.`;
  const discount = draft.rewardType === 'FIXED_DISCOUNT' ? draft.rewardValue : null;
  return (
    <>
      At {rate}, a member spends{' '}
      <Text weight="semibold" tone="primary">
        {formatMoney(dollars)}
      </Text>{' '}
      to earn this.
      {discount ? ` That is ${Math.round((discount / dollars) * 1000) / 10}% back.` : null}
    </>
  );
}
