import { Archive, Pause, Pencil, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Button } from '../../../primitives/Button/Button';
import { IconButton } from '../../../primitives/IconButton/IconButton';
import { Inline } from '../../../primitives/Inline/Inline';
import { useToast } from '../../../primitives/Toast/ToastProvider';

interface OfferControlsProps {
  name: string;
  /** The offer's state. */
  badge: ReactNode;
  isActive: boolean;
  onEdit: () => void;
  /** Left out for an offer that is over. */
  onActiveChange?: (isActive: boolean) => Promise<SubmitResult>;
  onArchive: () => void;
}

export function OfferControls({
  name,
  badge,
  isActive,
  onEdit,
  onActiveChange,
  onArchive,
}: OfferControlsProps): ReactNode {
  const [isPending, setIsPending] = useState(false);
  const toast = useToast();
  const verb = isActive ? 'Pause' : 'Resume';

  async function toggle(): Promise<void> {
    setIsPending(true);
    const result = await onActiveChange?.(!isActive).finally(() => setIsPending(false));
    if (result?.ok === false) {
      toast({
        tone: 'critical',
        title: `Could not ${verb.toLowerCase()} ${name}`,
        description: result.errors.general,
      });
    }
  }

  return (
    <Inline gap={3} justify="between">
      {badge}
      <Inline gap={0} isNoWrap>
        {onActiveChange && (
          <Button
            size="sm"
            variant="ghost"
            icon={isActive ? Pause : Play}
            aria-label={`${verb} ${name}`}
            isPending={isPending}
            onPress={() => void toggle()}
          >
            {verb}
          </Button>
        )}
        <IconButton size="sm" icon={Pencil} label={`Edit ${name}`} onPress={onEdit} />
        <IconButton size="sm" icon={Archive} label={`Archive ${name}`} onPress={onArchive} />
      </Inline>
    </Inline>
  );
}

interface ArchiveDialogProps {
  name: string;
  onConfirm: () => Promise<SubmitResult>;
  onClose: () => void;
}

export function ArchiveDialog({ name, onConfirm, onClose }: ArchiveDialogProps): ReactNode {
  return (
    <ConfirmDialog
      isOpen
      onOpenChange={onClose}
      tone="critical"
      icon={Archive}
      title={`Archive ${name}?`}
      description="It leaves the kiosk and moves to Archived, from where you can restore it. Its redemptions stay in your history."
      confirmLabel="Archive"
      pendingLabel="Archiving..."
      onConfirm={onConfirm}
    />
  );
}
