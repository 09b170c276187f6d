import { useTransition, type ReactNode } from 'react';
import { Badge } from '../../../primitives/Badge/Badge';

interface StatusBadgeProps {
  isActive: boolean;
  /** Makes the badge a button that switches the status. */
  onToggle?: () => Promise<void>;
}

/** Whether a store is open for business. */
export function StatusBadge({ isActive, onToggle }: StatusBadgeProps): ReactNode {
  const [isPending, startToggle] = useTransition();
  return (
    <Badge
      hasDot
      tone={isActive ? 'positive' : 'neutral'}
      title={onToggle && (isActive ? 'Deactivate store' : 'Activate store')}
      isPending={isPending}
      onPress={onToggle && (() => startToggle(onToggle))}
    >
      {isActive ? 'Active' : 'Inactive'}
    </Badge>
  );
}
