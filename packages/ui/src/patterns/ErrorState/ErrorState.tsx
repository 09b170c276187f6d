import { CloudAlert, RotateCw } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Button } from '../../primitives/Button/Button';
import { EmptyState, type EmptyStateProps } from '../EmptyState/EmptyState';

export interface ErrorStateProps {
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
  className?: string;
  ref?: Ref<HTMLDivElement>;
}

/** Fills the place of content that could not be loaded, so that a failure never looks empty. */
export function ErrorState({
  title = 'Something went wrong',
  message,
  onRetry,
  retryLabel = 'Try Again',
  size,
  className,
  ref,
}: ErrorStateProps): ReactNode {
  return (
    <div ref={ref} role="alert" className={className}>
      <EmptyState
        tone="critical"
        icon={CloudAlert}
        size={size}
        title={title}
        description={message}
        action={
          onRetry && (
            <Button variant="outline" size={size} icon={RotateCw} onPress={onRetry}>
              {retryLabel}
            </Button>
          )
        }
      />
    </div>
  );
}
