import type { ReactNode } from 'react';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { Page } from '../../../patterns/Page/Page';
import { Section } from '../../../patterns/Section/Section';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { SettingsForm, type SettingsFormProps } from './SettingsForm';

export interface ProgramScreenProps extends Omit<SettingsFormProps, 'settings'> {
  settings: Loadable<SettingsFormProps['settings']>;
  onRetry: () => void;
}

/** The rules that members earn by, at every location. */
export function ProgramScreen({ settings, onRetry, ...form }: ProgramScreenProps): ReactNode {
  const { locationCount = 1 } = form;
  const reach = locationCount > 1 ? `at all ${locationCount} locations, ` : '';
  return (
    <Page
      title="Program"
      description={`Changes apply ${reach}from the next sale. Points already earned stay as they are.`}
    >
      <Section title="Settings">
        <Loaded
          value={settings}
          skeleton={<Skeleton variant="block" height="40rem" />}
          onRetry={onRetry}
        >
          {(saved) => <SettingsForm {...form} settings={saved} />}
        </Loaded>
      </Section>
    </Page>
  );
}
