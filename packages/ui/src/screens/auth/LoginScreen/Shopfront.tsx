import { Check, Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { authLoginMessages } from '../../../messages/en/staff/auth-login';
import { useMessages } from '../../../messages/use-messages';
import * as styles from './Shopfront.css';

const STAMPS = Array.from({ length: 9 }, (_, index) => index < 7);

/** The picture beside the form on a wide screen: an awning over a well-used stamp card. */
export function Shopfront({ pitch }: { pitch: string }): ReactNode {
  const texts = useMessages(authLoginMessages);
  return (
    <aside className={styles.root}>
      <div className={styles.awning} />
      <div aria-hidden className={styles.card}>
        {STAMPS.map((isStamped, index) => (
          <span key={index} className={styles.stamp[isStamped ? 'stamped' : 'blank']}>
            {isStamped && <Check size="55%" strokeWidth={3} />}
          </span>
        ))}
        <span className={styles.stamp.prize}>
          <Gift size="50%" />
        </span>
      </div>
      <div className={styles.words}>
        <p className={styles.headline}>{texts.kioskHeadline}</p>
        <p className={styles.pitch}>{pitch}</p>
      </div>
    </aside>
  );
}
