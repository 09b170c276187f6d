import type { ReactNode } from 'react';
import * as styles from './StoreSign.css';

/** A store's logo, if it has one, and its name. */
export function StoreSign({
  name,
  logoUrl,
}: {
  name?: string;
  logoUrl?: string | null;
}): ReactNode {
  return (
    <span className={styles.root}>
      {logoUrl && <img src={logoUrl} alt="" className={styles.logo} />}
      <span className={styles.name}>{name}</span>
    </span>
  );
}
