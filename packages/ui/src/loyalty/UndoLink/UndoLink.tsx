import type { ReactNode } from 'react';
import { undoLinkMessages } from '../../messages/en/staff/undo-link';
import { useMessages } from '../../messages/use-messages';
import type { SubmitResult } from '../../patterns/Form/submit-result';
import { useForm } from '../../patterns/Form/use-form';
import { Link } from '../../primitives/Link/Link';
import { Text } from '../../primitives/Text/Text';

interface UndoLinkProps {
  /** What is taken back, for screen readers. */
  subject: string;
  onUndo: () => Promise<SubmitResult>;
}

/** Takes back a row's last action, and says why if that is refused. */
export function UndoLink({ subject, onUndo }: UndoLinkProps): ReactNode {
  const texts = useMessages(undoLinkMessages);
  const undoing = useForm({ initialValues: {}, onSubmit: onUndo });
  return (
    <>
      <Link aria-label={texts.undo({ subject })} onPress={() => void undoing.submit()}>
        {texts.undoLabel}
      </Link>{' '}
      {undoing.errors.general && (
        <Text size="sm" tone="critical" role="alert">
          {undoing.errors.general}
        </Text>
      )}
    </>
  );
}
