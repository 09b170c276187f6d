import type { ReactNode } from 'react';
import { ownerSmsMessages } from '../../../messages/en/staff/owner-sms';
import { useMessages } from '../../../messages/use-messages';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './PhonePreview.css';

interface PhonePreviewProps {
  storeName: string;
  /** Whose name and points fill the placeholders. */
  addressee: string;
  /** Left out until there is something to show. */
  text?: string;
}

export function PhonePreview({ storeName, addressee, text }: PhonePreviewProps): ReactNode {
  const texts = useMessages(ownerSmsMessages);
  return (
    <figure className={styles.phone} aria-label={texts.preview}>
      <div className={styles.sender} aria-hidden>
        <Avatar name={storeName} />
        <Text size="xs" weight="medium" align="center">
          {storeName}
        </Text>
      </div>
      <div className={styles.thread}>
        <Text size="xs" tone="muted" align="center">
          {texts.asWillSeeIt({ addressee })}
        </Text>
        <Text as="p" size="sm" tone={text ? 'primary' : 'secondary'} className={styles.bubble}>
          {text ?? texts.yourMessageAppearsHere}
        </Text>
      </div>
    </figure>
  );
}
