import type { ReactNode } from 'react';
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
  const undoing = useForm({ initialValues: {}, onSubmit: onUndo });
  return (
    <>
      <Link aria-label={`Undo ${subject}`} onPress={() => void undoing.submit()}>
        Undo
      </Link>{' '}
      {undoing.errors.general && (
        <Text size="sm" tone="critical" role="alert">
          {undoing.errors.general}
        </Text>
      )}
    </>
  );
}
