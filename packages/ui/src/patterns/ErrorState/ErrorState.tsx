import { CloudAlert, RotateCw } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { errorStateMessages } from '../../messages/en/error-state';
import { useMessages } from '../../messages/use-messages';
import { Button } from '../../primitives/Button/Button';
import type { RootProps } from '../../theme/root-props';
import { EmptyState, type EmptyStateProps } from '../EmptyState/EmptyState';

export interface ErrorStateProps extends RootProps {
  /** Defaults to "Something went wrong". */
  title?: string;
  /** What failed. */
  message: string;
  /** Shows a button that tries again. */
  onRetry?: () => void;
  /** Defaults to "Try Again". */
  retryLabel?: string;
  /** `sm` suits a card or a dialog. Defaults to `md`. */
  size?: EmptyStateProps['size'];
  ref?: Ref<HTMLDivElement>;
}

/** Fills the place of content that could not be loaded, so that a failure never looks empty. */
export function ErrorState({
  title,
  message,
  onRetry,
  retryLabel,
  size,
  className,
  ref,
  ...root
}: ErrorStateProps): ReactNode {
  const texts = useMessages(errorStateMessages);
  return (
    <div {...root} ref={ref} role="alert" className={className}>
      <EmptyState
        tone="critical"
        icon={CloudAlert}
        size={size}
        title={title ?? texts.title}
        description={message}
        action={
          onRetry && (
            <Button variant="outline" size={size} icon={RotateCw} onPress={onRetry}>
              {retryLabel ?? texts.retry}
            </Button>
          )
        }
      />
    </div>
  );
}
