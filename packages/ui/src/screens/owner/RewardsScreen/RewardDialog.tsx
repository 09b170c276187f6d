import { centsToEarn } from '@regulars/domain/points';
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
import { describeEffort, describeRate, type OfferStore } from '../Offers/offer-store';
import { OfferEditor, OfferWords } from '../Offers/OfferEditor';
import { OfferPlaces } from '../Offers/OfferPlaces';
import { OFFER_TYPE_LABELS, OfferValueField, STARTING_VALUES } from '../Offers/OfferValueField';
import { SpanishFields } from '../Offers/SpanishFields';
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
  const effort = values.pointsRequired ? describeEffort(values.pointsRequired, store) : undefined;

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
      note={<SpendNote draft={values} store={store} />}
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
          description={
            effort && (store.earning?.mode === 'visit' ? effort : `${effort} of spending`)
          }
          isRequired
          {...form.field('pointsRequired')}
        />
        <NumberField
          label="Daily limit"
          placeholder="No limit"
          description={store.locations ? 'At each location' : 'For the whole store'}
          {...form.field('limit')}
        />
      </Grid>
      <NumberField
        label="Your cost (Optional)"
        prefix="$"
        step={0.01}
        description="What giving one costs you. Results uses it, and members never see it."
        {...form.field('cost')}
        value={values.cost ?? null}
      />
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
      <SpanishFields {...form.field('spanish')} />
    </OfferEditor>
  );
}

interface SpendNoteProps {
  draft: RewardDraft;
  store: OfferStore;
}

function SpendNote({ draft, store }: SpendNoteProps): ReactNode {
  const rate = describeRate(store);
  if (!draft.pointsRequired)
    return `Members earn ${rate}. Enter the points to see what it takes to get this.`;
  const isByVisit = store.earning?.mode === 'visit';
  const dollars = centsToEarn(draft.pointsRequired, store.pointsPerDollar) / 100;
  const discount = draft.rewardType === 'FIXED_DISCOUNT' && !isByVisit ? draft.rewardValue : null;
  return (
    <>
      At {rate}, a member {isByVisit ? 'makes' : 'spends'}{' '}
      <Text weight="semibold" tone="primary">
        {describeEffort(draft.pointsRequired, store)}
      </Text>{' '}
      to earn this.
      {discount ? ` That is ${Math.round((discount / dollars) * 1000) / 10}% back.` : null}
    </>
  );
}
