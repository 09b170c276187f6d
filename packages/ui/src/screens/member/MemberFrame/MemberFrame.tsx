import type { Language } from '@regulars/domain/customers';
import type { Storefront } from '@regulars/domain/members';
import type { ReactNode } from 'react';
import { LanguageSwitch } from '../../../loyalty/LanguageSwitch/LanguageSwitch';
import { StoreSign } from '../../../loyalty/StoreSign/StoreSign';
import { UiProvider } from '../../../theme/UiProvider';
import * as styles from './MemberFrame.css';

export interface MemberScreenProps {
  store: Storefront;
  /** The host then changes its `UiProvider`. */
  onLanguageChange: (language: Language) => void;
}

interface MemberFrameProps extends Partial<MemberScreenProps> {
  /** What stands on the card, under the store's name. */
  face: ReactNode;
  children?: ReactNode;
}

/** Every member's screen is a card in the store's color, with the rest below it. */
export function MemberFrame({
  store,
  onLanguageChange,
  face,
  children,
}: MemberFrameProps): ReactNode {
  return (
    <UiProvider brandColor={store?.brandColor}>
      <main className={styles.root}>
        <div className={styles.card}>
          <div className={styles.sign}>
            <StoreSign {...store} />
            {onLanguageChange && <LanguageSwitch onChange={onLanguageChange} />}
          </div>
          {face}
        </div>
        <div className={styles.below}>{children}</div>
      </main>
    </UiProvider>
  );
}
