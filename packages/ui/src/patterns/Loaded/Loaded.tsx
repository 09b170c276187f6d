import type { ReactNode } from 'react';
import { errorStateMessages } from '../../messages/en/error-state';
import { loadedMessages } from '../../messages/en/loaded';
import { useMessages } from '../../messages/use-messages';
import { Banner } from '../../primitives/Banner/Banner';
import { Button } from '../../primitives/Button/Button';
import { Skeleton } from '../../primitives/Skeleton/Skeleton';
import { Stack } from '../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../primitives/VisuallyHidden/VisuallyHidden';
import { ErrorState } from '../ErrorState/ErrorState';
import type { Loadable } from './loadable';

export interface LoadedProps<T> {
  /** What to render. */
  value: Loadable<T>;
  /** Shown while loading; give it the layout of the data. Defaults to three bars. */
  skeleton?: ReactNode;
  /** Read out while loading. Defaults to "Loading...". */
  loadingLabel?: string;
  /** Heads a failure's message. Defaults to "Something went wrong". */
  errorTitle?: string;
  /** Offers to try again, after a failed load or a failed refresh. */
  onRetry?: () => void;
  /** Defaults to "Try Again". */
  retryLabel?: string;
  children: (data: T) => ReactNode;
}

const bars = (
  <Stack gap={3}>
    <Skeleton variant="block" />
    <Skeleton variant="block" />
    <Skeleton variant="block" />
  </Stack>
);

/** Renders a `Loadable`: a skeleton, an error, or the data under a notice if a refresh failed. */
export function Loaded<T>({
  value,
  skeleton = bars,
  loadingLabel,
  errorTitle,
  onRetry,
  retryLabel,
  children,
}: LoadedProps<T>): ReactNode {
  const texts = useMessages(loadedMessages);
  const errorTexts = useMessages(errorStateMessages);
  if (value.status === 'loading') {
    return (
      <>
        <VisuallyHidden role="status">{loadingLabel ?? texts.loading}</VisuallyHidden>
        {skeleton}
      </>
    );
  }
  if (value.status === 'failed') {
    return (
      <ErrorState
        title={errorTitle}
        message={value.message}
        onRetry={onRetry}
        retryLabel={retryLabel}
      />
    );
  }
  const retry = onRetry && (
    <Button variant="ghost" tone="caution" size="sm" onPress={onRetry}>
      {retryLabel ?? errorTexts.retry}
    </Button>
  );
  return (
    <>
      {value.refreshError && (
        <Banner tone="caution" title={texts.outOfDate} action={retry}>
          {value.refreshError}
        </Banner>
      )}
      {children(value.data)}
    </>
  );
}
