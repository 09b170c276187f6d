import { Activity, ChevronRight, Gift, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  ownerDashboardMessages,
  type OwnerDashboardTexts,
} from '../../../messages/en/staff/owner-dashboard';
import { useMessages } from '../../../messages/use-messages';
import { Section } from '../../../patterns/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Icon } from '../../../primitives/Icon/Icon';
import { Stack } from '../../../primitives/Stack/Stack';
import { Anchor } from '../../../theme/Anchor';
import { OWNER_PATHS } from '../owner-paths';
import * as styles from './DashboardScreen.css';

const linksIn = (
  texts: OwnerDashboardTexts,
): { href: string; label: string; icon: LucideIcon }[] => [
  { href: OWNER_PATHS.rewards, label: texts.manageRewards, icon: Gift },
  { href: OWNER_PATHS.customers, label: texts.viewCustomers, icon: Users },
  { href: OWNER_PATHS.activities, label: texts.viewActivities, icon: Activity },
];

export function QuickLinks(): ReactNode {
  const texts = useMessages(ownerDashboardMessages);
  return (
    <Card>
      <Section title={texts.quickLinks}>
        <Stack as="ul" gap={0}>
          {linksIn(texts).map(({ href, label, icon }) => (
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
