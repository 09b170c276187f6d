import type { ReactNode } from 'react';
import { ownerDevelopersMessages } from '../../../messages/en/staff/owner-developers';
import { useMessages } from '../../../messages/use-messages';
import { Page } from '../../../patterns/Page/Page';
import { Link } from '../../../primitives/Link/Link';
import { OWNER_PATHS } from '../owner-paths';
import { ApiKeys, type ApiKeysProps } from './ApiKeys';
import { Webhooks, type WebhooksProps } from './Webhooks';

export interface DevelopersScreenProps {
  keys: Omit<ApiKeysProps, 'now' | 'onRetry'>;
  webhooks: Omit<WebhooksProps, 'now' | 'onRetry'>;
  /** The API reference. It opens in a new tab. */
  referenceUrl: string;
  now: Date;
  onRetry: () => void;
}

/** What a web shop or a script needs: a key to call us with, and webhooks to hear from us. */
export function DevelopersScreen({
  keys,
  webhooks,
  referenceUrl,
  ...shared
}: DevelopersScreenProps): ReactNode {
  const texts = useMessages(ownerDevelopersMessages);
  return (
    <Page
      title={texts.developers}
      description={texts.developersDescription}
      back={{ href: OWNER_PATHS.profile, label: texts.profile }}
      actions={
        <Link href={referenceUrl} isExternal>
          {texts.apiReference}
        </Link>
      }
    >
      <ApiKeys {...keys} {...shared} />
      <Webhooks {...webhooks} {...shared} />
    </Page>
  );
}
