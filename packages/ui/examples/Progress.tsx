import { Progress } from '@regulars/ui';
import type { ReactNode } from 'react';

export default function Example(): ReactNode {
  return <Progress label="Texts this month" value={412} max={1000} valueLabel="412 of 1,000" />;
}
