import type { ReactNode } from 'react';
import { adminPartsMessages } from '../../../messages/en/staff/admin-parts';
import { useMessages } from '../../../messages/use-messages';
import { CopyButton } from '../../../patterns/CopyButton/CopyButton';
import { Avatar, type AvatarProps } from '../../../primitives/Avatar/Avatar';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './RecordCard.css';

interface RecordCardProps extends Pick<AvatarProps, 'shape' | 'tone'> {
  name: string;
  subtitle: string;
  badge?: ReactNode;
  /** Opposite the actions. */
  note?: ReactNode;
  actions: ReactNode;
  isHighlighted?: boolean;
  /** Scrolls the card into view when it appears. */
  isRevealed?: boolean;
  children: ReactNode;
}

function reveal(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'center' });
}

/** A store, owner, group or administrator in a grid. */
export function RecordCard({
  name,
  subtitle,
  shape,
  tone,
  badge,
  note,
  actions,
  isHighlighted,
  isRevealed,
  children,
}: RecordCardProps): ReactNode {
  return (
    <Card
      as="li"
      ref={isRevealed ? reveal : undefined}
      padding="none"
      isHighlighted={isHighlighted}
      aria-label={name}
      aria-current={isHighlighted || undefined}
      className={styles.root}
    >
      <div className={styles.header}>
        <Avatar name={name} shape={shape} tone={tone} />
        <div className={styles.names}>
          <Heading size="md" title={name} className={styles.name}>
            {name}
          </Heading>
          <Text as="p" size="sm" tone="secondary" title={subtitle} isTruncated>
            {subtitle}
          </Text>
        </div>
        {badge && <div className={styles.badge}>{badge}</div>}
      </div>
      <div className={styles.body}>{children}</div>
      <div className={styles.footer}>
        <div className={styles.note}>{note}</div>
        {actions}
      </div>
    </Card>
  );
}

/** An id with its copy button. */
export function IdLine({ label, id }: { label: string; id: string }): ReactNode {
  const texts = useMessages(adminPartsMessages);
  return (
    <div className={styles.idLine}>
      <span>{label}</span>
      <Text isMono isTruncated title={id} className={styles.id}>
        {id}
      </Text>
      <CopyButton value={id} label={texts.copy({ label })} />
    </div>
  );
}
