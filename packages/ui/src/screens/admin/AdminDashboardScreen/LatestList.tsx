import { LATEST_COUNT } from '@regulars/domain/oversight';
import type { ReactNode } from 'react';
import { adminDashboardMessages } from '../../../messages/en/staff/admin-dashboard';
import { useMessages } from '../../../messages/use-messages';
import { Section } from '../../../patterns/Section/Section';
import { Avatar, type AvatarProps } from '../../../primitives/Avatar/Avatar';
import { Card } from '../../../primitives/Card/Card';
import { Link } from '../../../primitives/Link/Link';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './AdminDashboardScreen.css';

interface LatestListProps {
  title: string;
  viewAll: { href: string; label: string };
  empty: ReactNode;
  /** Left out while loading. */
  rows: ReactNode[] | undefined;
}

export function LatestList({ title, viewAll, empty, rows }: LatestListProps): ReactNode {
  const texts = useMessages(adminDashboardMessages);
  const placeholders = Array.from({ length: LATEST_COUNT }, (_, index) => (
    <li key={index} aria-hidden className={styles.row}>
      <Skeleton variant="circle" height={40} />
      <Skeleton width="50%" />
    </li>
  ));

  return (
    <Card>
      <Section
        title={title}
        actions={
          <Text size="sm">
            <Link href={viewAll.href} aria-label={viewAll.label}>
              {texts.viewAll}
            </Link>
          </Text>
        }
      >
        {rows?.length === 0 ? (
          empty
        ) : (
          <ul aria-label={title} className={styles.list}>
            {rows ?? placeholders}
          </ul>
        )}
      </Section>
    </Card>
  );
}

interface LatestRowProps extends Pick<AvatarProps, 'name' | 'shape' | 'tone'> {
  /** Quieter texts, beside the name and under it. */
  aside?: string;
  details: string;
  children: ReactNode;
}

export function LatestRow({ aside, details, children, ...avatar }: LatestRowProps): ReactNode {
  return (
    <li className={styles.row}>
      <Avatar {...avatar} />
      <div className={styles.names}>
        <Text isTruncated>
          <Text weight="medium">{avatar.name}</Text>
          {aside && (
            <Text size="sm" tone="secondary">
              {' '}
              · <span>{aside}</span>
            </Text>
          )}
        </Text>
        <Text size="sm" tone="secondary" isTruncated>
          {details}
        </Text>
      </div>
      <div className={styles.end}>{children}</div>
    </li>
  );
}
