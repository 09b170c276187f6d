import type { ReactNode } from 'react';
import { Section } from '../../../patterns/Section/Section';
import { Stack } from '../../../primitives/Stack/Stack';
import * as styles from './ProgramScreen.css';

interface SettingsGroupProps {
  title: string;
  description: string;
  children: ReactNode;
}

export function SettingsGroup({ title, description, children }: SettingsGroupProps): ReactNode {
  return (
    <div className={styles.group}>
      <Section level={3} title={title} description={description} />
      <Stack gap={4}>{children}</Stack>
    </div>
  );
}
