import { formatCount } from '@regulars/domain/points';
import { measureText, type AudiencePreview, type TextingStatus } from '@regulars/domain/texts';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Text } from '../../../primitives/Text/Text';
import { composeDraft, type Draft } from './draft';
import { formatOpening } from './labels';
import { bubble } from './PhonePreview.css';

interface SendDialogProps {
  draft: Draft;
  status: TextingStatus;
  audience: AudiencePreview;
  onConfirm: () => Promise<SubmitResult>;
  onClose: () => void;
}

function whatHappens({ heldUntil, timezone, provider }: TextingStatus): string {
  const demo = provider === 'demo' ? ' In this demo they go to the outbox, not to phones.' : '';
  return heldUntil
    ? `It is outside texting hours, so they will wait until ${formatOpening(heldUntil, timezone)}. You can cancel until then.${demo}`
    : `They go out right away and cannot be taken back.${demo}`;
}

export function SendDialog({
  draft,
  status,
  audience,
  onConfirm,
  onClose,
}: SendDialogProps): ReactNode {
  const composed = composeDraft(draft, status.storeName, audience.sample ?? undefined);
  const { segments } = measureText(composed ?? '');

  return (
    <ConfirmDialog
      isOpen
      onOpenChange={onClose}
      icon={Send}
      title={`Send ${formatCount(audience.recipientCount, 'text')}?`}
      description={whatHappens(status)}
      confirmLabel={status.heldUntil ? 'Schedule' : 'Send now'}
      onConfirm={onConfirm}
    >
      <Text as="p" size="sm" className={bubble}>
        {composed}
      </Text>
      {draft.spanishMessage && (
        <Text as="p" size="sm" lang="es" className={bubble}>
          {draft.spanishMessage}
        </Text>
      )}
      <Text as="p" size="sm" tone="secondary">
        Carriers bill by segment: about {formatCount(segments * audience.recipientCount, 'segment')}
        , at {segments} a text.
      </Text>
    </ConfirmDialog>
  );
}
