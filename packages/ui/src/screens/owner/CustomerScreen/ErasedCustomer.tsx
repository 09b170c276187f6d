import { formatDate } from '@regulars/domain/time';
import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import { Page } from '../../../patterns/Page/Page';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';

interface ErasedCustomerProps {
  erasedAt: string;
  timeZone: string | undefined;
  backHref: string;
}

export function ErasedCustomer({ erasedAt, timeZone, backHref }: ErasedCustomerProps): ReactNode {
  return (
    <Page title="Erased customer" back={{ href: backHref, label: 'Manage Customers' }}>
      <Card>
        <EmptyState
          icon={UserX}
          title={`Erased on ${formatDate(erasedAt, timeZone)}`}
          description="Their name, phone number and birthday are gone, and their points were written off. Their past orders still count in your totals."
          action={
            <Button variant="outline" href={backHref}>
              View customers
            </Button>
          }
        />
      </Card>
    </Page>
  );
}
