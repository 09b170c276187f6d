import type { ReactNode } from 'react';
import { kioskOffersMessages } from '../../../messages/en/kiosk-offers';
import { useMessages } from '../../../messages/use-messages';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { Banner } from '../../../primitives/Banner/Banner';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

interface RedeemDialogProps {
  title: string;
  offer: { name: string; description?: string | null };
  /** What it costs or is worth. */
  figure: string;
  note: string;
  isOffline: boolean;
  onConfirm: () => Promise<SubmitResult>;
  onClose: () => void;
}

/** The last question before a reward or a promotion is redeemed. */
export function RedeemDialog({
  title,
  offer,
  figure,
  note,
  isOffline,
  onConfirm,
  onClose,
}: RedeemDialogProps): ReactNode {
  const texts = useMessages(kioskOffersMessages);
  return (
    <ConfirmDialog
      isOpen
      onOpenChange={onClose}
      title={title}
      confirmLabel={texts.confirm}
      pendingLabel={texts.redeeming}
      isConfirmDisabled={isOffline}
      onConfirm={onConfirm}
    >
      <Card variant="sunken">
        <Stack gap={1} align="center">
          <Heading level={3} size="2xl" align="center">
            {offer.name}
          </Heading>
          {offer.description && (
            <Text as="p" tone="secondary" align="center">
              {offer.description}
            </Text>
          )}
          <Text as="p" size="2xl" weight="bold" tone="accent" isTabular>
            {figure}
          </Text>
        </Stack>
      </Card>
      {isOffline ? (
        <Banner tone="caution">{texts.offline}</Banner>
      ) : (
        <Text as="p" size="sm" tone="secondary" align="center">
          {note}
        </Text>
      )}
    </ConfirmDialog>
  );
}
