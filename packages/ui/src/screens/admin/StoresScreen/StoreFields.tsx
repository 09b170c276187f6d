import { NOT_CONNECTED, STORE_RANGES, type StoreDraft } from '@regulars/domain/stores';
import { useState, type ReactNode } from 'react';
import { TimeZoneField } from '../../../loyalty/TimeZoneField/TimeZoneField';
import type { FormState } from '../../../patterns/Form/use-form';
import { Banner } from '../../../primitives/Banner/Banner';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { Grid } from '../../../primitives/Grid/Grid';
import { NumberField, type NumberFieldProps } from '../../../primitives/NumberField/NumberField';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Stack } from '../../../primitives/Stack/Stack';
import { Switch } from '../../../primitives/Switch/Switch';
import { TextField } from '../../../primitives/TextField/TextField';
import { DialogSection } from './DialogSection';

const ORDERING_OPTIONS = [
  { value: 'clover', label: 'Clover', description: 'Sales on Clover earn the points.' },
  { value: 'internal', label: 'Internal', description: 'The cashier enters each amount.' },
] as const;

const CODE = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };
// Browsers ignore "off" on a password input, and would fill in the admin's own password.
const KEY = { autoComplete: 'new-password' };

interface StoreFieldsProps {
  form: FormState<StoreDraft>;
  hasAddedFields: boolean;
  /** For a new store: where its rules come from. */
  origin?: ReactNode;
  hasOwnRules?: boolean;
  locationCount?: number;
}

/** Binds a number that becomes 0 when it is emptied. */
function count(
  form: FormState<StoreDraft>,
  name: 'initialPoints' | 'smsLimit' | 'pointsExpiryDays',
): Omit<NumberFieldProps, 'label'> {
  return {
    ...STORE_RANGES[name],
    ...form.field(name),
    // For texts 0 means unlimited, which an emptied field must not pass for.
    onChange: (value) => form.setValue(name, value ?? (name === 'smsLimit' ? NaN : 0)),
  };
}

export function StoreFields(props: StoreFieldsProps): ReactNode {
  return (
    <Stack gap={5}>
      <Basics {...props} />
      {props.origin}
      <Integrations {...props} />
      {props.hasOwnRules !== false && (
        <>
          <Loyalty {...props} />
          <Referrals {...props} />
        </>
      )}
    </Stack>
  );
}

function Basics({ form, hasAddedFields }: StoreFieldsProps): ReactNode {
  return (
    <DialogSection title="Basic Information">
      <Grid columns={2}>
        <TextField label="Store Name" isRequired autoComplete="off" {...form.field('name')} />
        <TextField
          label="Subdomain"
          isRequired
          description="Letters, numbers and hyphens."
          {...CODE}
          {...form.field('subdomain')}
        />
        <RadioGroup
          label="Ordering System"
          options={ORDERING_OPTIONS}
          {...form.field('orderingSystem')}
        />
        {hasAddedFields && (
          <TimeZoneField
            label="Time Zone"
            description="Decides when the store's days and months begin."
            {...form.field('timezone')}
          />
        )}
      </Grid>
    </DialogSection>
  );
}

function isCloverUnused({ orderingSystem, cloverApiKey }: StoreDraft): boolean {
  // Nothing is said while the word for "not connected" is being typed.
  return (
    orderingSystem === 'internal' && !NOT_CONNECTED.startsWith(cloverApiKey.trim().toLowerCase())
  );
}

function Integrations({ form, hasAddedFields, origin }: StoreFieldsProps): ReactNode {
  const [isUnconnected, setIsUnconnected] = useState(false);

  function chooseUnconnected(isChosen: boolean): void {
    setIsUnconnected(isChosen);
    for (const key of ['cloverApiKey', 'ghlApiKey'] as const)
      form.setValue(key, isChosen ? NOT_CONNECTED : '');
    if (!isChosen) return;
    for (const name of ['cloverMerchantId', 'ghlFineToken', 'ghlLocationId'] as const)
      form.setValue(name, '');
    form.setValue('orderingSystem', 'internal');
  }

  return (
    <DialogSection
      title="API Integration"
      description={
        hasAddedFields &&
        !isUnconnected &&
        `Both keys are required. Enter "${NOT_CONNECTED}" for a service that is not connected.`
      }
    >
      {origin && (
        <Checkbox
          label="This store connects to nothing yet"
          description="Cashiers enter each sale. Keys can be added later."
          isSelected={isUnconnected}
          onChange={chooseUnconnected}
        />
      )}
      {isCloverUnused(form.values) && (
        <Banner tone="caution">
          The ordering system is Internal, so Clover’s sales will earn nothing. Choose Clover above
          to use this key.
        </Banner>
      )}
      <Grid columns={2}>
        {!isUnconnected && (
          <>
            <PasswordField
              label="Clover API Key"
              isRequired
              {...KEY}
              {...form.field('cloverApiKey')}
            />
            <TextField
              label="Clover Merchant ID (Optional)"
              {...CODE}
              {...form.field('cloverMerchantId')}
            />
            <PasswordField label="GHL API Key" isRequired {...KEY} {...form.field('ghlApiKey')} />
            <PasswordField
              label="GHL Fine Token (Optional)"
              {...KEY}
              {...form.field('ghlFineToken')}
            />
            {hasAddedFields && (
              <TextField
                label="HighLevel Location ID (Optional)"
                {...CODE}
                {...form.field('ghlLocationId')}
              />
            )}
          </>
        )}
        <NumberField
          label="SMS Limit"
          isRequired
          suffix="a month"
          description="0 = unlimited"
          {...count(form, 'smsLimit')}
        />
      </Grid>
    </DialogSection>
  );
}

function sharedBy(locationCount = 1): string | undefined {
  return locationCount > 1
    ? `A change here applies to all ${locationCount} locations of the program.`
    : undefined;
}

function Loyalty({ form, hasAddedFields, locationCount }: StoreFieldsProps): ReactNode {
  return (
    <DialogSection title="Loyalty Settings" description={sharedBy(locationCount)}>
      <Grid columns={2}>
        <NumberField
          label="Points per Dollar"
          isRequired
          step={0.01}
          {...STORE_RANGES.pointsPerDollar}
          {...form.field('pointsPerDollar')}
        />
        <NumberField
          label="Initial Points"
          description="Given to each new customer."
          {...count(form, 'initialPoints')}
        />
        {hasAddedFields && (
          <NumberField
            label="Points Expire After"
            suffix="days"
            description="Counted from the last visit. 0 = never"
            {...count(form, 'pointsExpiryDays')}
          />
        )}
      </Grid>
    </DialogSection>
  );
}

function Referrals({ form, locationCount }: StoreFieldsProps): ReactNode {
  const { value: isEnabled, ...enabled } = form.field('isReferralEnabled');
  return (
    <DialogSection title="Referral Program" description={sharedBy(locationCount)}>
      <Switch label="Enable referral program" isSelected={isEnabled} {...enabled} />
      <Grid columns={2}>
        <NumberField
          label="Referral Points"
          isRequired
          description="A one-time bonus for the referrer."
          {...STORE_RANGES.referralPoints}
          {...form.field('referralPoints')}
        />
        <NumberField
          label="Purchase Referral Percentage"
          isRequired
          step={0.01}
          suffix="%"
          description="The referrer's share of each purchase."
          {...STORE_RANGES.purchaseReferralPercentage}
          {...form.field('purchaseReferralPercentage')}
        />
      </Grid>
    </DialogSection>
  );
}
