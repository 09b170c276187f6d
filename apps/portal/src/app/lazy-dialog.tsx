import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';

/** A dialog that is fetched when it is first opened, while the page behind it stays. */
export function lazyDialog<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const Dialog = lazy(load);
  return function LazyDialog(props: Props): ReactNode {
    return (
      <Suspense>
        <Dialog {...props} />
      </Suspense>
    );
  };
}
