import type { ProgramSettings } from '@regulars/domain/stores';
import { formatTime } from '@regulars/domain/time';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { TimeZoneField } from '../../../loyalty/TimeZoneField/TimeZoneField';
import { Form } from '../../../patterns/Form/Form';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { ColorField } from '../../../primitives/ColorField/ColorField';
import { Text } from '../../../primitives/Text/Text';
import { useToast } from '../../../primitives/Toast/ToastProvider';
import { BrandPreview } from './BrandPreview';
import { EarningFields, ExpiryFields, ReferralFields } from './PointsFields';
import * as styles from './ProgramScreen.css';
import { changesOf, draftOf, validateDraft, type SettingsDraft } from './settings-draft';
import { SettingsGroup } from './SettingsGroup';

export interface SettingsFormProps {
  settings: ProgramSettings;
  storeName: string;
  /** With several, the program has a time zone of its own. */
  locationCount?: number;
  /** Hides the rate, which then earns nobody anything. */
  isByVisit?: boolean;
  now: Date;
  /** Receives only the settings that changed. */
  onSave: (change: Partial<ProgramSettings>) => Promise<SubmitResult<keyof ProgramSettings>>;
  /** Reports whether there are unsaved changes, so that the host can ask before leaving. */
  onDirtyChange?: (isDirty: boolean) => void;
}

export function SettingsForm({
  settings,
  storeName,
  locationCount = 1,
  isByVisit,
  now,
  onSave,
  onDirtyChange,
}: SettingsFormProps): ReactNode {
  const toast = useToast();
  const form = useForm<SettingsDraft>({
    initialValues: draftOf(settings),
    validate: (draft) => validateDraft(draft, settings),
    onSubmit: (draft) => onSave(changesOf(draft, settings)),
    onSuccess: () => toast({ title: 'Settings saved' }),
  });
  const reportDirty = useEffectEvent((isDirty: boolean) => onDirtyChange?.(isDirty));
  useEffect(() => reportDirty(form.isDirty), [form.isDirty]);
  const { timezone, brandColor } = form.values;

  return (
    <Form form={form} aria-label="Program settings" onSubmitted={form.reset}>
      <Card padding="none">
        <EarningFields form={form} isByVisit={isByVisit} />
        <ReferralFields form={form} />
        <ExpiryFields form={form} savedDays={settings.pointsExpiryDays} />
        <SettingsGroup
          title="Store time"
          description={
            locationCount > 1
              ? "Daily limits and promotions follow each location's day. Expiry and statements follow the program's."
              : "Daily limits, promotions and statements follow your store's day."
          }
        >
          <TimeZoneField
            label={locationCount > 1 ? `Time zone of ${storeName}` : 'Time zone'}
            description={timezone && `It is ${formatTime(now, timezone)} there now.`}
            {...form.field('timezone')}
          />
          {locationCount > 1 && (
            <TimeZoneField label="Time zone of the program" {...form.field('programTimezone')} />
          )}
        </SettingsGroup>
        <SettingsGroup
          title="Kiosk look"
          description="Pick any color. We adjust its shades so that text stays readable."
        >
          <ColorField
            label="Brand color"
            description="Leave it empty for the standard green."
            {...form.field('brandColor')}
          />
          <BrandPreview brandColor={brandColor} storeName={storeName} />
        </SettingsGroup>
        <div className={styles.saveBar} data-dirty={form.isDirty || undefined}>
          <Text size="sm" tone="secondary" role="status" className={styles.saveStatus}>
            {form.isDirty ? 'Unsaved changes' : 'Everything is saved'}
          </Text>
          {form.isDirty && (
            <Button variant="ghost" isDisabled={form.isPending} onPress={form.reset}>
              Discard
            </Button>
          )}
          <Button
            type="submit"
            variant={form.isDirty ? 'solid' : 'outline'}
            isPending={form.isPending}
          >
            Save Settings
          </Button>
        </div>
      </Card>
    </Form>
  );
}
