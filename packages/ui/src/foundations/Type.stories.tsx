import type { Meta, StoryObj } from '@storybook/react-vite';
import { Page } from '../patterns/Page/Page';
import { Section } from '../patterns/Section/Section';
import { vars } from '../theme/tokens.css';
import { TokenTable } from './TokenTable';

export default {
  title: 'Foundations/Type',
  tags: ['!autodocs'],
  parameters: { hasNoMargin: true },
} satisfies Meta;

const { size, weight, family, lineHeight, tracking } = vars.font;

export const Type: StoryObj = {
  render: () => (
    <Page
      title="Type"
      description="Bricolage Grotesque, served from the app's own origin. Points and money use tabular figures."
    >
      <Section
        title="Sizes"
        description="Switch the scale in the toolbar: the kiosk raises every size."
      >
        <TokenTable
          path="font.size"
          tokens={size}
          sample={(fontSize) => (
            <span style={{ fontSize, lineHeight: 1.1, whiteSpace: 'nowrap' }}>340 pts</span>
          )}
        />
      </Section>
      <Section title="Weights">
        <TokenTable
          path="font.weight"
          tokens={weight}
          sample={(fontWeight) => <span style={{ fontWeight }}>Welcome back, Maya</span>}
        />
      </Section>
      <Section title="Families">
        <TokenTable
          path="font.family"
          tokens={family}
          sample={(fontFamily) => <span style={{ fontFamily }}>K7QX42MP</span>}
        />
      </Section>
      <Section title="Line height and tracking">
        <TokenTable
          path="font.lineHeight"
          tokens={lineHeight}
          sample={(height) => (
            <p style={{ lineHeight: height }}>
              A cortado
              <br />
              on the house
            </p>
          )}
        />
        <TokenTable
          path="font.tracking"
          tokens={tracking}
          sample={(letterSpacing) => <span style={{ letterSpacing }}>Available Points</span>}
        />
      </Section>
    </Page>
  ),
};
