import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownerPartsMessages } from '../../../messages/en/staff/owner-parts';
import { useMessages } from '../../../messages/use-messages';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import { Page } from '../../../patterns/Page/Page';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { OWNER_PATHS } from '../owner-paths';

export interface UnavailableScreenProps {
  /** The name of the page that it stands in for. */
  title: string;
}

/** Stands in for a sidebar page whose calls the connected server does not offer. */
export function UnavailableScreen({ title }: UnavailableScreenProps): ReactNode {
  const texts = useMessages(ownerPartsMessages);
  return (
    <Page title={title}>
      <Card>
        <EmptyState
          icon={Unplug}
          tone="neutral"
          title={texts.unavailableTitle}
          description={texts.unavailableDescription}
          action={
            <Button variant="outline" href={OWNER_PATHS.dashboard}>
              {texts.backToDashboard}
            </Button>
          }
        />
      </Card>
    </Page>
  );
}
