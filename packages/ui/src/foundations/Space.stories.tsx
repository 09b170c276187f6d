import type { Meta, StoryObj } from '@storybook/react-vite';
import { Page } from '../patterns/Page/Page';
import { Section } from '../patterns/Section/Section';
import { vars } from '../theme/tokens.css';
import { TokenTable } from './TokenTable';
import * as styles from './TokenTable.css';

export default {
  title: 'Foundations/Space and shape',
  tags: ['!autodocs'],
  parameters: { hasNoMargin: true },
} satisfies Meta;

const bar = (width: string) => <div className={styles.bar} style={{ width }} />;

export const SpaceAndShape: StoryObj = {
  name: 'Space and shape',
  render: () => (
    <Page
      title="Space and shape"
      description="A 4 px scale, few radii, and shadows only for what floats."
    >
      <Section
        title="Space"
        description="The gap of a Stack, an Inline or a Grid takes the same steps."
      >
        <TokenTable path="space" tokens={vars.space} sample={bar} />
      </Section>
      <Section
        title="Controls and icons"
        description="At the kiosk scale no control is under 56 px."
      >
        <TokenTable path="size" tokens={vars.size} sample={bar} />
      </Section>
      <Section title="Radii">
        <TokenTable
          path="radius"
          tokens={vars.radius}
          sample={(borderRadius) => (
            <div className={styles.bar} style={{ borderRadius, width: 96, height: 56 }} />
          )}
        />
      </Section>
      <Section title="Shadows">
        <TokenTable
          path="shadow"
          tokens={vars.shadow}
          sample={(boxShadow) => <div className={styles.swatch} style={{ boxShadow }} />}
        />
      </Section>
    </Page>
  ),
};
