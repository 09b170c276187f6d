import { SecretField } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <SecretField label="Webhook secret" value="an-example-secret" />;
}
