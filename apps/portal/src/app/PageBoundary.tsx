import { CrashScreen } from '@regulars/ui/auth';
import { Component, Suspense, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

interface CrashBoundaryProps {
  /** Moving to another path gives the children another try. */
  path: string;
  children: ReactNode;
}

interface CrashBoundaryState {
  path?: string;
  hasCrashed: boolean;
}

class CrashBoundary extends Component<CrashBoundaryProps, CrashBoundaryState> {
  override state: CrashBoundaryState = { hasCrashed: false };

  static getDerivedStateFromError(): Partial<CrashBoundaryState> {
    return { hasCrashed: true };
  }

  static getDerivedStateFromProps(
    { path }: CrashBoundaryProps,
    state: CrashBoundaryState,
  ): CrashBoundaryState | null {
    return path === state.path ? null : { path, hasCrashed: false };
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    // Both load the page afresh, which also mends a chunk that a new release has replaced.
    return (
      <CrashScreen
        onReload={() => window.location.reload()}
        onGoHome={() => window.location.assign('/')}
      />
    );
  }
}

/** Waits for a lazy page, and offers a way back when a page crashes. */
export function PageBoundary({ children }: { children: ReactNode }): ReactNode {
  return (
    <CrashBoundary path={useLocation().pathname}>
      <Suspense>{children}</Suspense>
    </CrashBoundary>
  );
}
