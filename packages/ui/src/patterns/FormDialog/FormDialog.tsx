import { useId, type ReactNode } from 'react';
import { formDialogMessages } from '../../messages/en/form-dialog';
import { useMessages } from '../../messages/use-messages';
import { Button } from '../../primitives/Button/Button';
import { Dialog, type DialogProps } from '../../primitives/Dialog/Dialog';
import { useReportClose } from '../DialogWatcher/DialogWatcher';
import { Form } from '../Form/Form';
import type { FormStatus } from '../Form/use-form';
import { useRecordNotice } from '../OpenRecord/record-notice';

export interface FormDialogProps extends Pick<
  DialogProps,
  'isOpen' | 'onOpenChange' | 'title' | 'description' | 'icon' | 'size' | 'className' | 'style'
> {
  /** The result of `useForm`. It is reset when the dialog closes. */
  form: FormStatus;
  /** The main button's text. */
  submitLabel: string;
  /** Replaces `submitLabel` while the form is being sent. */
  pendingLabel?: string;
  /** Defaults to "Cancel". */
  cancelLabel?: string;
  /** Colors the icon and the main button. Defaults to `accent`. */
  tone?: DialogProps['tone'];
  /** Blocks submitting, by the button and by Enter. */
  isSubmitDisabled?: boolean;
  /** Leaves out the general error's banner, for a dialog that shows it in its own way. */
  isGeneralErrorHidden?: boolean;
  /** The fields. */
  children: ReactNode;
}

/** A form in a dialog. It closes once accepted, and a stray press outside never discards a draft. */
export function FormDialog({
  form,
  submitLabel,
  pendingLabel = submitLabel,
  cancelLabel,
  isSubmitDisabled = false,
  isGeneralErrorHidden = false,
  onOpenChange,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  const texts = useMessages(formDialogMessages);
  const formId = useId();
  const { banner, isBlocked, isErrorExplained } = useRecordNotice(form);
  useReportClose(dialog.isOpen);
  const close = (): void => {
    form.reset();
    onOpenChange(false);
  };

  return (
    <Dialog
      {...dialog}
      onOpenChange={close}
      isPending={form.isPending}
      isDismissable={!form.isDirty}
      footer={
        <>
          <Button variant="outline" isDisabled={form.isPending} onPress={close}>
            {cancelLabel ?? texts.cancel}
          </Button>
          <Button
            type="submit"
            form={formId}
            tone={dialog.tone}
            isPending={form.isPending}
            isDisabled={isSubmitDisabled || isBlocked}
          >
            {form.isPending ? pendingLabel : submitLabel}
          </Button>
        </>
      }
    >
      <Form
        id={formId}
        form={form}
        isGeneralErrorHidden={isGeneralErrorHidden || isErrorExplained}
        onSubmitted={close}
      >
        {banner}
        {children}
      </Form>
    </Dialog>
  );
}
