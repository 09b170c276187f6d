import { formatPoints, previewPoints } from '@regulars/domain/points';
import {
  promotionState,
  validatePromotion,
  type NewPromotion,
  type Promotion,
  type PromotionType,
} from '@regulars/domain/promotions';
import { isPlainDate, localDate } from '@regulars/domain/time';
import type { ReactNode } from 'react';
import { PromotionCard } from '../../../loyalty/PromotionCard/PromotionCard';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Banner } from '../../../primitives/Banner/Banner';
import { DateField } from '../../../primitives/DateField/DateField';
import { Grid } from '../../../primitives/Grid/Grid';
import { Select } from '../../../primitives/Select/Select';
import { TextField } from '../../../primitives/TextField/TextField';
import type { OfferStore } from '../Offers/offer-store';
import { OfferEditor, OfferWords } from '../Offers/OfferEditor';
import { OfferPlaces } from '../Offers/OfferPlaces';
import { OFFER_TYPE_LABELS, OfferValueField, STARTING_VALUES } from '../Offers/OfferValueField';
import { SpanishFields } from '../Offers/SpanishFields';
import { completeBound, dayOf, draftOf, fieldsOf, type PromotionDraft } from './promotion-draft';

interface PromotionDialogProps {
  /** Left out for a new one. */
  promotion: Promotion | undefined;
  store: OfferStore;
  now: Date;
  onSubmit: (fields: NewPromotion) => Promise<SubmitResult<keyof NewPromotion>>;
  onClose: () => void;
}

const TYPES = (
  ['POINTS_MULTIPLIER', 'PERCENTAGE_DISCOUNT', 'FIXED_DISCOUNT', 'FREE_ITEM'] as const
).map((value) => ({ value, label: OFFER_TYPE_LABELS[value] }));

const EXAMPLE_DOLLARS = 20;

function noteFor(
  { promotionType, promotionValue }: PromotionDraft,
  { pointsPerDollar: rate, earning }: OfferStore,
): string {
  if (promotionType !== 'POINTS_MULTIPLIER')
    return 'When a member redeems it, your cashier sees it and applies it at the register.';
  if (earning?.mode === 'visit')
    return "It multiplies a member's next visit that earns, after they redeem it.";
  const multiplied = formatPoints(previewPoints(EXAMPLE_DOLLARS, rate, promotionValue ?? 1));
  const usual = formatPoints(previewPoints(EXAMPLE_DOLLARS, rate));
  return `It multiplies a member's next purchase after they redeem it: $${EXAMPLE_DOLLARS} earns ${multiplied} instead of ${usual}.`;
}

export function PromotionDialog({
  promotion,
  store,
  now,
  onSubmit,
  onClose,
}: PromotionDialogProps): ReactNode {
  const { timezone } = store;
  const form = useForm({
    initialValues: draftOf(promotion, localDate(now, timezone)),
    validate: (draft) => validatePromotion(fieldsOf(draft)),
    onSubmit: (draft) => onSubmit(fieldsOf(draft)),
  });
  const { values } = form;
  const previewed = {
    ...values,
    name: values.name.trim() || 'Your promotion',
    startDate: completeBound(values.startDate),
    endDate: completeBound(values.endDate),
  };

  const isOver =
    isPlainDate(dayOf(values.endDate, timezone)) &&
    promotionState(previewed, now, timezone) === 'expired';

  function chooseType(type: PromotionType): void {
    form.setValue('promotionType', type);
    form.setValue('promotionValue', STARTING_VALUES[type]);
  }

  return (
    <OfferEditor
      form={form}
      title={promotion ? 'Edit Promotion' : 'Add Promotion'}
      submitLabel="Save Promotion"
      brandColor={store.brandColor}
      onClose={onClose}
      preview={<PromotionCard promotion={previewed} now={now} timeZone={timezone} />}
      note={noteFor(values, store)}
    >
      <TextField
        label="Name"
        placeholder="Double points week"
        autoComplete="off"
        isRequired
        {...form.field('name')}
      />
      <Grid columns={2} minColumnWidth={140} align="start">
        <Select
          label="Type"
          options={TYPES}
          {...form.field('promotionType')}
          onChange={chooseType}
        />
        <OfferValueField type={values.promotionType} {...form.field('promotionValue')} />
      </Grid>
      <Grid columns={2} minColumnWidth={140} align="start">
        <DateField
          label="Start date"
          isRequired
          {...form.field('startDate')}
          value={dayOf(values.startDate, timezone)}
        />
        <DateField
          label="End date"
          description="Runs until midnight"
          isRequired
          {...form.field('endDate')}
          value={dayOf(values.endDate, timezone)}
        />
      </Grid>
      {isOver && (
        <Banner tone="caution">
          These dates are in the past, so nobody can use this promotion.
        </Banner>
      )}
      <OfferPlaces locations={store.locations} {...form.field('storeIds')} />
      <OfferWords description={form.field('description')} category={form.field('category')} />
      <SpanishFields {...form.field('spanish')} />
    </OfferEditor>
  );
}
