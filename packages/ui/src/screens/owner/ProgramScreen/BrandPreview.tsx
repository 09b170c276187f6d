import type { ReactNode } from 'react';
import { ownerProgramMessages } from '../../../messages/en/staff/owner-program';
import { useMessages } from '../../../messages/use-messages';
import { Text } from '../../../primitives/Text/Text';
import { UiProvider } from '../../../theme/UiProvider';
import * as styles from './ProgramScreen.css';

/** The kiosk's first screen in miniature, in the colors that it would really use. */
export function BrandPreview({
  brandColor,
  storeName,
}: {
  brandColor: string;
  storeName: string;
}): ReactNode {
  const texts = useMessages(ownerProgramMessages);
  return (
    <UiProvider brandColor={brandColor}>
      <div role="img" aria-label={texts.colorPreview} className={styles.kiosk}>
        <div className={styles.kioskBanner}>
          <Text size="xs" weight="medium" isTruncated>
            {storeName}
          </Text>
          <span className={styles.kioskTitle}>{texts.joinOurLoyaltyProgram}</span>
        </div>
        <div className={styles.kioskForm}>
          <span className={styles.kioskField}>(123) 456-7890</span>
          <span className={styles.kioskButton}>{texts.checkIn}</span>
        </div>
      </div>
    </UiProvider>
  );
}
