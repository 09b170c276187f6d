import type { ReactNode } from 'react';
import { Section, type SectionProps } from '../../../patterns/Section/Section';
import * as styles from './StoresScreen.css';

export function DialogSection(
  props: Pick<SectionProps, 'title' | 'description' | 'children'>,
): ReactNode {
  return <Section level={3} className={styles.section} {...props} />;
}
