import { useTransition, type ReactNode } from 'react';
import { adminPartsMessages } from '../../../messages/en/staff/admin-parts';
import { useMessages } from '../../../messages/use-messages';
import { Badge } from '../../../primitives/Badge/Badge';

interface StatusBadgeProps {
  isActive: boolean;
  /** Makes the badge a button that switches the status. */
  onToggle?: () => Promise<void>;
}

/** Whether a store is open for business. */
export function StatusBadge({ isActive, onToggle }: StatusBadgeProps): ReactNode {
  const texts = useMessages(adminPartsMessages);
  const [isPending, startToggle] = useTransition();
  return (
    <Badge
      hasDot
      tone={isActive ? 'positive' : 'neutral'}
      title={onToggle && (isActive ? texts.deactivateStore : texts.activateStore)}
      isPending={isPending}
      onPress={onToggle && (() => startToggle(onToggle))}
    >
      {isActive ? texts.active : texts.inactive}
    </Badge>
  );
}
