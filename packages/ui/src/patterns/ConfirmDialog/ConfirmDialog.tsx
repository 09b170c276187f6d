import type { ReactNode } from 'react';
import { confirmDialogMessages } from '../../messages/en/confirm-dialog';
import { useMessages } from '../../messages/use-messages';
import { Banner } from '../../primitives/Banner/Banner';
import { Button } from '../../primitives/Button/Button';
import { Dialog, type DialogProps } from '../../primitives/Dialog/Dialog';
import { Stack } from '../../primitives/Stack/Stack';
import { useReportClose } from '../DialogWatcher/DialogWatcher';
import type { SubmitResult } from '../Form/submit-result';
import { useForm } from '../Form/use-form';
import { useRecordNotice } from '../OpenRecord/record-notice';

export interface ConfirmDialogProps extends Pick<
  DialogProps,
  'isOpen' | 'onOpenChange' | 'title' | 'description' | 'icon' | 'size' | 'className' | 'style'
> {
  /** The main button's text: the action itself, such as "Delete store". */
  confirmLabel: string;
  /** Replaces `confirmLabel` while `onConfirm` runs. */
  pendingLabel?: string;
  /** Defaults to "Cancel". */
  cancelLabel?: string;
  /** `critical` for what cannot be undone. Defaults to `accent`. */
  tone?: DialogProps['tone'];
  /** Blocks confirming, for instance until the consequences have loaded. */
  isConfirmDisabled?: boolean;
  /** The dialog closes when this is done, unless it answers with a refusal, which is shown. */
  onConfirm: (() => Promise<SubmitResult>) | (() => Promise<void>) | (() => void);
  /** Details below the description. */
  children?: ReactNode;
}

/** Asks before an action, waits for it, and stays open to show a refusal. */
export function ConfirmDialog({
  confirmLabel,
  pendingLabel = confirmLabel,
  cancelLabel,
  isConfirmDisabled = false,
  onConfirm,
  onOpenChange,
  size = 'sm',
  children,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  const texts = useMessages(confirmDialogMessages);
  const action = useForm({
    initialValues: {},
    onSubmit: async () => {
      const result = await onConfirm();
      return result?.ok === false ? result : { ok: true };
    },
    onSuccess: () => onOpenChange(false),
  });
  const { banner, isBlocked, isErrorExplained } = useRecordNotice(action);
  useReportClose(dialog.isOpen);
  const refusal = isErrorExplained ? undefined : action.errors.general;
  const cancel = (): void => {
    action.reset();
    onOpenChange(false);
  };

  return (
    <Dialog
      {...dialog}
      role="alertdialog"
      size={size}
      onOpenChange={cancel}
      isPending={action.isPending}
      footer={
        <>
          <Button variant="outline" isDisabled={action.isPending} onPress={cancel}>
            {cancelLabel ?? texts.cancel}
          </Button>
          <Button
            tone={dialog.tone}
            isPending={action.isPending}
            isDisabled={isConfirmDisabled || isBlocked}
            onPress={() => void action.submit()}
          >
            {action.isPending ? pendingLabel : confirmLabel}
          </Button>
        </>
      }
    >
      {[banner, children, refusal].some(Boolean) && (
        <Stack gap={4}>
          {banner}
          {children}
          {refusal && <Banner tone="critical">{refusal}</Banner>}
        </Stack>
      )}
    </Dialog>
  );
}
