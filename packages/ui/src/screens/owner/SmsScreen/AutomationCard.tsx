import { LAPSED_AFTER_DAYS } from '@regulars/domain/members';
import {
  EXPIRY_REMINDER_DAYS,
  type Automation,
  type AutomationKind,
  type TextingStatus,
} from '@regulars/domain/texts';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { FormDialog } from '../../../patterns/FormDialog/FormDialog';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Switch } from '../../../primitives/Switch/Switch';
import { Text } from '../../../primitives/Text/Text';
import { AwkwardCases } from './AwkwardCases';
import { composeDraft, validateDraft, type Draft } from './draft';
import { AUDIENCE_LABELS, REWARD_NOTICE_LABEL } from './labels';
import { MessageField } from './MessageField';
import { bubble } from './PhonePreview.css';
import { SpanishMessage } from './SpanishMessage';

const DESCRIPTIONS: Record<AutomationKind | 'reward', string> = {
  reward:
    'When a purchase lifts a member to your cheapest repeatable reward, unless they have redeemed it by then.',
  birthday: 'Once a year, on the day. A Sunday birthday is greeted on Saturday.',
  expiry_reminder: `Once, up to ${EXPIRY_REMINDER_DAYS} days before a balance lapses.`,
  win_back: `Once, after ${LAPSED_AFTER_DAYS} days without a visit. That includes members who are already away.`,
};

export type AutomationChange = Partial<
  Pick<Automation, 'isEnabled' | 'message' | 'spanishMessage'>
>;

interface AutomationCardProps {
  /** Without a `kind`, it is the text about a reward. */
  automation: Omit<Automation, 'kind'> & { kind?: AutomationKind };
  status: TextingStatus;
  onChange: (change: AutomationChange) => Promise<SubmitResult>;
}

export function AutomationCard({ automation, status, onChange }: AutomationCardProps): ReactNode {
  const { kind, isEnabled, message, spanishMessage, problem } = automation;
  const label = kind ? AUDIENCE_LABELS[kind] : REWARD_NOTICE_LABEL;
  const [isEditing, setIsEditing] = useState(false);
  const wording = useForm<Draft>({
    initialValues: { message, spanishMessage },
    validate: validateDraft,
    onSubmit: onChange,
  });
  const toggle = useForm({
    initialValues: {},
    onSubmit: () => onChange({ isEnabled: !isEnabled }),
  });
  const neverDue = kind === 'expiry_reminder' && !status.pointsExpire;
  const composed = composeDraft(wording.values, status.storeName);

  return (
    <Card as="li">
      <Stack gap={4}>
        <Switch
          label={<Text weight="semibold">{label}</Text>}
          description={
            neverDue
              ? 'Your points never expire, so this has nobody to remind.'
              : DESCRIPTIONS[kind ?? 'reward']
          }
          isSelected={toggle.isPending ? !isEnabled : isEnabled}
          onChange={() => void toggle.submit()}
        />
        {toggle.errors.general && <Banner tone="critical">{toggle.errors.general}</Banner>}
        {problem && (
          <Banner tone="caution" title="On hold">
            {problem}
          </Banner>
        )}
        <Inline gap={3} justify="between" align="end">
          <Text as="p" size="sm" className={bubble}>
            {composeDraft({ message }, status.storeName)}
          </Text>
          <Button
            variant="outline"
            size="sm"
            icon={Pencil}
            aria-label={`Edit message: ${label}`}
            onPress={() => setIsEditing(true)}
          >
            Edit message
          </Button>
        </Inline>
      </Stack>
      <FormDialog
        form={wording}
        isOpen={isEditing}
        onOpenChange={setIsEditing}
        title={label}
        submitLabel="Save"
        pendingLabel="Saving..."
      >
        <MessageField {...wording.field('message')} composed={composed} />
        <AwkwardCases message={wording.values.message} storeName={status.storeName} />
        {composed && (
          <Text as="p" size="sm" className={bubble}>
            {composed}
          </Text>
        )}
        <SpanishMessage {...wording.field('spanishMessage')} />
      </FormDialog>
    </Card>
  );
}
