import { Activity, ChevronRight, Gift, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Icon } from '../../../primitives/Icon/Icon';
import { Stack } from '../../../primitives/Stack/Stack';
import { Anchor } from '../../../theme/Anchor';
import { OWNER_PATHS } from '../owner-paths';
import * as styles from './DashboardScreen.css';

const LINKS = [
  { href: OWNER_PATHS.rewards, label: 'Manage Rewards', icon: Gift },
  { href: OWNER_PATHS.customers, label: 'View Customers', icon: Users },
  { href: OWNER_PATHS.activities, label: 'View Activities', icon: Activity },
];

export function QuickLinks(): ReactNode {
  return (
    <Card>
      <Section title="Quick Links">
        <Stack as="ul" gap={0}>
          {LINKS.map(({ href, label, icon }) => (
            <li key={href}>
              <Anchor href={href} className={styles.quickLink}>
                <Icon icon={icon} tone="accent" />
                <span className={styles.grow}>{label}</span>
                <Icon icon={ChevronRight} size="sm" tone="muted" />
              </Anchor>
            </li>
          ))}
        </Stack>
      </Section>
    </Card>
  );
}
