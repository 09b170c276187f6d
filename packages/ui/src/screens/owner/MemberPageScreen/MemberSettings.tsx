import type { Language } from '@regulars/domain/customers';
import { LOGO_LIMITS } from '@regulars/domain/internal';
import { ImageUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Form } from '../../../patterns/Form/Form';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Section } from '../../../patterns/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { FileDrop } from '../../../primitives/FileDrop/FileDrop';
import { Inline } from '../../../primitives/Inline/Inline';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { SegmentedControl } from '../../../primitives/SegmentedControl/SegmentedControl';
import { useToast } from '../../../primitives/Toast/ToastProvider';

export interface MemberChoices {
  language: Language;
  confirmRedemptionsAbove: number | null;
}

export interface MemberSettingsActions {
  /** Null removes it. */
  onLogoChange: (file: File | null) => Promise<SubmitResult>;
  onSave: (choices: MemberChoices) => Promise<SubmitResult<keyof MemberChoices>>;
}

const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'es', label: 'Español' },
] as const;

export function LogoCard({
  hasLogo,
  onLogoChange,
}: { hasLogo: boolean } & Pick<MemberSettingsActions, 'onLogoChange'>): ReactNode {
  const chosen = useRef<File>(null);
  const change = useForm({
    initialValues: {},
    validate: () =>
      (chosen.current?.size ?? 0) > LOGO_LIMITS.megabytes * 2 ** 20
        ? { general: `The file is larger than ${LOGO_LIMITS.megabytes} MB` }
        : {},
    onSubmit: () => onLogoChange(chosen.current),
  });
  function choose(file: File | null): void {
    chosen.current = file;
    void change.submit();
  }
  return (
    <Card>
      <Section
        title="Logo"
        description="On the page, the poster, the kiosk and wallet passes."
        actions={
          hasLogo && (
            <Button size="sm" variant="outline" onPress={() => choose(null)}>
              Remove Logo
            </Button>
          )
        }
      >
        <FileDrop
          label={hasLogo ? 'Choose another picture' : 'Choose a picture'}
          description={`PNG, JPEG or WebP, up to ${LOGO_LIMITS.megabytes} MB and ${LOGO_LIMITS.megapixels} megapixels. A square looks best.`}
          accept="image/png,image/jpeg,image/webp"
          icon={ImageUp}
          isDisabled={change.isPending}
          errorMessage={change.errors.general}
          onSelect={choose}
        />
      </Section>
    </Card>
  );
}

export function ChoicesCard({
  choices,
  onSave,
}: { choices: MemberChoices } & Pick<MemberSettingsActions, 'onSave'>): ReactNode {
  const toast = useToast();
  const form = useForm({
    initialValues: choices,
    onSubmit: onSave,
    onSuccess: () => toast({ title: 'Settings saved' }),
  });
  return (
    <Card>
      <Section title="Settings">
        <Form form={form} aria-label="Member settings" onSubmitted={form.reset}>
          <SegmentedControl
            label="Language"
            description="For the kiosk and texts, until a member chooses their own."
            options={LANGUAGES}
            {...form.field('language')}
          />
          <NumberField
            label="Ask for a texted code above"
            suffix="points"
            placeholder="Never"
            min={0}
            description="At the kiosk, so that knowing a member’s number is not enough to spend that much."
            {...form.field('confirmRedemptionsAbove')}
          />
          <Inline justify="end">
            <Button type="submit" isDisabled={!form.isDirty} isPending={form.isPending}>
              Save Settings
            </Button>
          </Inline>
        </Form>
      </Section>
    </Card>
  );
}
