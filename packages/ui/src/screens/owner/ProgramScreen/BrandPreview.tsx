import type { ReactNode } from 'react';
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
  return (
    <UiProvider brandColor={brandColor}>
      <div role="img" aria-label="Preview of your kiosk in this color" className={styles.kiosk}>
        <div className={styles.kioskBanner}>
          <Text size="xs" weight="medium" isTruncated>
            {storeName}
          </Text>
          <span className={styles.kioskTitle}>Join Our Loyalty Program</span>
        </div>
        <div className={styles.kioskForm}>
          <span className={styles.kioskField}>(123) 456-7890</span>
          <span className={styles.kioskButton}>Check In</span>
        </div>
      </div>
    </UiProvider>
  );
}
