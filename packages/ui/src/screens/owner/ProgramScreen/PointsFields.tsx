import {
  formatCount,
  formatPoints,
  previewPoints,
  REFERRAL_BONUSES_PER_MONTH,
  REFERRAL_THRESHOLD_CENTS,
} from '@regulars/domain/points';
import { restartsExpiryClock, STORE_RANGES } from '@regulars/domain/stores';
import type { ReactNode } from 'react';
import type { FormState } from '../../../patterns/Form/use-form';
import { Banner } from '../../../primitives/Banner/Banner';
import { Grid } from '../../../primitives/Grid/Grid';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { Switch } from '../../../primitives/Switch/Switch';
import type { SettingsDraft } from './settings-draft';
import { SettingsGroup } from './SettingsGroup';

interface FieldsProps {
  form: FormState<SettingsDraft>;
}

const EXAMPLE_DOLLARS = 20;

export function EarningFields({
  form,
  isByVisit,
}: FieldsProps & { isByVisit?: boolean }): ReactNode {
  const example = previewPoints(EXAMPLE_DOLLARS, form.values.pointsPerDollar ?? 0);
  return (
    <SettingsGroup title="Earning" description="How fast members collect points.">
      <Grid columns={2} minColumnWidth={200} align="start">
        {!isByVisit && (
          <NumberField
            label="Points per dollar"
            description={`A $${EXAMPLE_DOLLARS} purchase earns ${formatPoints(example)}.`}
            step={0.01}
            max={STORE_RANGES.pointsPerDollar.max}
            isRequired
            {...form.field('pointsPerDollar')}
          />
        )}
        <NumberField
          label="Welcome points"
          description="Given once, for joining."
          max={STORE_RANGES.initialPoints.max}
          {...form.field('initialPoints')}
        />
      </Grid>
    </SettingsGroup>
  );
}

export function ReferralFields({ form }: FieldsProps): ReactNode {
  const { isReferralEnabled } = form.values;
  return (
    <SettingsGroup title="Referrals" description="Every member has a code to share with friends.">
      <Switch
        label="Reward members who bring a friend"
        isSelected={isReferralEnabled}
        onChange={(isOn) => form.setValue('isReferralEnabled', isOn)}
      />
      {isReferralEnabled && (
        <Grid columns={2} minColumnWidth={200} align="start">
          <NumberField
            label="Referral bonus"
            suffix="points"
            description={`Once the friend has spent $${REFERRAL_THRESHOLD_CENTS / 100}, up to ${REFERRAL_BONUSES_PER_MONTH} friends a month.`}
            isRequired
            {...form.field('referralPoints')}
          />
          <NumberField
            label="Share of each purchase"
            suffix="%"
            description="Of the points the friend earns, paid on top."
            step={0.01}
            {...form.field('purchaseReferralPercentage')}
          />
        </Grid>
      )}
    </SettingsGroup>
  );
}

export function ExpiryFields({ form, savedDays }: FieldsProps & { savedDays: number }): ReactNode {
  const { doPointsExpire, pointsExpiryDays } = form.values;
  const days = pointsExpiryDays ?? 0;
  return (
    <SettingsGroup title="Expiry" description="Any visit keeps a member's whole balance alive.">
      <Switch
        label="Points expire when a member stays away"
        isSelected={doPointsExpire}
        onChange={(isOn) => form.setValue('doPointsExpire', isOn)}
      />
      {doPointsExpire && (
        <Grid columns={2} minColumnWidth={200}>
          <NumberField
            label="Days without a visit"
            suffix="days"
            isRequired
            {...form.field('pointsExpiryDays')}
          />
        </Grid>
      )}
      {doPointsExpire && restartsExpiryClock(savedDays, days) && (
        <Banner tone="accent">
          Nobody loses points today. When you save, everyone gets a fresh {formatCount(days, 'day')}
          .
        </Banner>
      )}
    </SettingsGroup>
  );
}
