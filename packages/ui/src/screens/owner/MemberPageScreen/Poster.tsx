import type { Storefront } from '@regulars/domain/members';
import type { ReactNode } from 'react';
import { QrCode } from '../../../loyalty/QrCode/QrCode';
import { StoreSign } from '../../../loyalty/StoreSign/StoreSign';
import { ownerMemberPageMessages } from '../../../messages/en/staff/owner-member-page';
import { useMessages } from '../../../messages/use-messages';
import { UiProvider } from '../../../theme/UiProvider';
import * as styles from './MemberPageScreen.css';

export type PosterSize = 'poster' | 'card';

const WORDS = { en: 'Scan to earn rewards', es: 'Escanea y gana premios' };

/** In both languages, with the program's own first. */
export function Poster({
  store,
  address,
  size,
}: {
  store: Storefront;
  address: string;
  size: PosterSize;
}): ReactNode {
  const texts = useMessages(ownerMemberPageMessages);
  const [first, second] =
    store.language === 'es' ? (['es', 'en'] as const) : (['en', 'es'] as const);
  return (
    <UiProvider
      colorScheme="light"
      brandColor={store.brandColor}
      className={styles.sheet}
      data-size={size}
    >
      <div className={styles.poster}>
        <p className={styles.sign}>
          <StoreSign {...store} />
        </p>
        <div>
          <p lang={first} className={styles.headline}>
            {WORDS[first]}
          </p>
          <p lang={second} className={styles.line}>
            {WORDS[second]}
          </p>
        </div>
        <QrCode value={address} label={texts.qrCodeFor({ address })} className={styles.code} />
        <p>{address.replace(/^https?:\/\//, '')}</p>
      </div>
    </UiProvider>
  );
}
