import { NOT_CONNECTED, STORE_RANGES, type StoreDraft } from '@regulars/domain/stores';
import { useState, type ReactNode } from 'react';
import { TimeZoneField } from '../../../loyalty/TimeZoneField/TimeZoneField';
import {
  adminStoresMessages,
  type AdminStoresTexts,
} from '../../../messages/en/staff/admin-stores';
import { useMessages } from '../../../messages/use-messages';
import type { FormState } from '../../../patterns/Form/use-form';
import { Banner } from '../../../primitives/Banner/Banner';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { Grid } from '../../../primitives/Grid/Grid';
import { NumberField, type NumberFieldProps } from '../../../primitives/NumberField/NumberField';
import type { SelectOption } from '../../../primitives/OptionList/option';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Stack } from '../../../primitives/Stack/Stack';
import { Switch } from '../../../primitives/Switch/Switch';
import { TextField } from '../../../primitives/TextField/TextField';
import { DialogSection } from './DialogSection';

const orderingOptionsIn = (texts: AdminStoresTexts): SelectOption<'clover' | 'internal'>[] => [
  { value: 'clover', label: texts.clover, description: texts.cloverDescription },
  { value: 'internal', label: texts.internal, description: texts.internalDescription },
];

const CODE = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };
// Browsers ignore "off" on a password input, and would fill in the admin's own password.
const KEY = { autoComplete: 'new-password' };

interface StoreFieldsProps {
  form: FormState<StoreDraft>;
  hasAddedFields: boolean;
  /** For a new store: where its rules come from. */
  origin?: ReactNode;
  /** Adds a checkbox that stands in for both keys. */
  offersUnconnected?: boolean;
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
  const texts = useMessages(adminStoresMessages);
  return (
    <DialogSection title={texts.basicInformation}>
      <Grid columns={2}>
        <TextField label={texts.storeName} isRequired autoComplete="off" {...form.field('name')} />
        <TextField
          label={texts.subdomain}
          isRequired
          description={texts.subdomainHint}
          {...CODE}
          {...form.field('subdomain')}
        />
        <RadioGroup
          label={texts.orderingSystem}
          options={orderingOptionsIn(texts)}
          {...form.field('orderingSystem')}
        />
        {hasAddedFields && (
          <TimeZoneField
            label={texts.timeZone}
            description={texts.timeZoneDescription}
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

function Integrations({ form, hasAddedFields, offersUnconnected }: StoreFieldsProps): ReactNode {
  const texts = useMessages(adminStoresMessages);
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
      title={texts.apiIntegration}
      description={
        hasAddedFields &&
        !isUnconnected &&
        texts.apiIntegrationDescription({ notConnected: NOT_CONNECTED })
      }
    >
      {offersUnconnected && (
        <Checkbox
          label={texts.connectsToNothing}
          description={texts.connectsToNothingHint}
          isSelected={isUnconnected}
          onChange={chooseUnconnected}
        />
      )}
      {isCloverUnused(form.values) && <Banner tone="caution">{texts.cloverUnusedWarning}</Banner>}
      <Grid columns={2}>
        {!isUnconnected && (
          <>
            <PasswordField
              label={texts.cloverApiKey}
              isRequired
              {...KEY}
              {...form.field('cloverApiKey')}
            />
            <TextField
              label={texts.cloverMerchantIdOptional}
              {...CODE}
              {...form.field('cloverMerchantId')}
            />
            <PasswordField
              label={texts.ghlApiKey}
              isRequired
              {...KEY}
              {...form.field('ghlApiKey')}
            />
            <PasswordField
              label={texts.ghlFineTokenOptional}
              {...KEY}
              {...form.field('ghlFineToken')}
            />
            {hasAddedFields && (
              <TextField
                label={texts.highlevelLocationIdOptional}
                {...CODE}
                {...form.field('ghlLocationId')}
              />
            )}
          </>
        )}
        <NumberField
          label={texts.smsLimit}
          isRequired
          suffix={texts.aMonth}
          description={texts.smsLimitHint}
          {...count(form, 'smsLimit')}
        />
      </Grid>
    </DialogSection>
  );
}

function sharedBy(texts: AdminStoresTexts, locationCount = 1): string | undefined {
  return locationCount > 1 ? texts.appliesToAllLocations({ locationCount }) : undefined;
}

function Loyalty({ form, hasAddedFields, locationCount }: StoreFieldsProps): ReactNode {
  const texts = useMessages(adminStoresMessages);
  return (
    <DialogSection title={texts.loyaltySettings} description={sharedBy(texts, locationCount)}>
      <Grid columns={2}>
        <NumberField
          label={texts.pointsPerDollar}
          isRequired
          step={0.01}
          {...STORE_RANGES.pointsPerDollar}
          {...form.field('pointsPerDollar')}
        />
        <NumberField
          label={texts.initialPoints}
          description={texts.initialPointsDescription}
          {...count(form, 'initialPoints')}
        />
        {hasAddedFields && (
          <NumberField
            label={texts.pointsExpireAfter}
            suffix={texts.days}
            description={texts.pointsExpireAfterDescription}
            {...count(form, 'pointsExpiryDays')}
          />
        )}
      </Grid>
    </DialogSection>
  );
}

function Referrals({ form, locationCount }: StoreFieldsProps): ReactNode {
  const texts = useMessages(adminStoresMessages);
  const { value: isEnabled, ...enabled } = form.field('isReferralEnabled');
  return (
    <DialogSection title={texts.referralProgram} description={sharedBy(texts, locationCount)}>
      <Switch label={texts.enableReferralProgram} isSelected={isEnabled} {...enabled} />
      <Grid columns={2}>
        <NumberField
          label={texts.referralPoints}
          isRequired
          description={texts.referralPointsDescription}
          {...STORE_RANGES.referralPoints}
          {...form.field('referralPoints')}
        />
        <NumberField
          label={texts.purchaseReferralPercentage}
          isRequired
          step={0.01}
          suffix="%"
          description={texts.purchaseReferralPercentageDescription}
          {...STORE_RANGES.purchaseReferralPercentage}
          {...form.field('purchaseReferralPercentage')}
        />
      </Grid>
    </DialogSection>
  );
}
