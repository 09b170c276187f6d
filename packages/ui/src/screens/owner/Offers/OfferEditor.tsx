import type { ReactNode } from 'react';
import { ownerOffersMessages } from '../../../messages/en/staff/owner-offers';
import { useMessages } from '../../../messages/use-messages';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { FormDialog, type FormDialogProps } from '../../../patterns/FormDialog/FormDialog';
import { Card } from '../../../primitives/Card/Card';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { TextField } from '../../../primitives/TextField/TextField';
import { UiProvider } from '../../../theme/UiProvider';
import * as styles from './Offers.css';

interface OfferEditorProps extends Pick<
  FormDialogProps,
  'form' | 'title' | 'submitLabel' | 'children'
> {
  /** The card as the kiosk would show it. */
  preview: ReactNode;
  /** What the offer comes to in practice, under the preview. */
  note: ReactNode;
  brandColor: string | null;
  onClose: () => void;
}

/** An offer's fields beside a live preview of its kiosk card. */
export function OfferEditor({
  preview,
  note,
  brandColor,
  onClose,
  children,
  ...dialog
}: OfferEditorProps): ReactNode {
  const texts = useMessages(ownerOffersMessages);
  return (
    <FormDialog
      {...dialog}
      isOpen
      onOpenChange={onClose}
      size="lg"
      className={styles.dialog}
      pendingLabel={texts.saving}
    >
      <div className={styles.editor}>
        <Stack gap={4}>{children}</Stack>
        <Card
          as="section"
          aria-label={texts.kioskPreview}
          variant="sunken"
          padding="sm"
          className={styles.preview}
        >
          <Stack gap={3}>
            <Text size="sm" weight="medium" tone="secondary">
              {texts.onTheKiosk}
            </Text>
            <UiProvider brandColor={brandColor} className={styles.transparent}>
              {preview}
            </UiProvider>
            <Text as="p" size="sm" tone="secondary">
              {note}
            </Text>
          </Stack>
        </Card>
      </div>
    </FormDialog>
  );
}

type OfferWordsProps = Record<'description' | 'category', FieldBinding<string>>;

export function OfferWords({ description, category }: OfferWordsProps): ReactNode {
  const texts = useMessages(ownerOffersMessages);
  return (
    <>
      <TextArea label={texts.descriptionOptional} rows={2} {...description} />
      <TextField
        label={texts.categoryOptional}
        placeholder={texts.drinks}
        autoComplete="off"
        {...category}
      />
    </>
  );
}
