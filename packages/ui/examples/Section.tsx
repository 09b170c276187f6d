import { Card, Section } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return (
    <Section title="Devices" description="Where your store is signed in.">
      <Card>Safari on iPad</Card>
    </Section>
  );
}
