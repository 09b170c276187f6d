import type { Meta, StoryObj } from '@storybook/react-vite';
import { Page } from '../patterns/Page/Page';
import { Section } from '../patterns/Section/Section';
import { vars } from '../theme/tokens.css';
import { TokenTable } from './TokenTable';
import * as styles from './TokenTable.css';

export default {
  title: 'Foundations/Motion',
  tags: ['!autodocs'],
  parameters: { hasNoMargin: true },
} satisfies Meta;

export const Motion: StoryObj = {
  render: () => (
    <Page
      title="Motion"
      description="Motion explains a change and gets out of the way. Point at a row to play it."
    >
      <Section
        title="Durations"
        description="All are zero when the device asks for reduced motion."
      >
        <TokenTable
          path="motion.duration"
          tokens={vars.motion.duration}
          sample={(transitionDuration) => (
            <div className={styles.slider} style={{ transitionDuration }} />
          )}
        />
      </Section>
      <Section title="Easings">
        <TokenTable
          path="motion.easing"
          tokens={vars.motion.easing}
          sample={(transitionTimingFunction) => (
            <div className={styles.slider} style={{ transitionTimingFunction }} />
          )}
        />
      </Section>
    </Page>
  ),
};
