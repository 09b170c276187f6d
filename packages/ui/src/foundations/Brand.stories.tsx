import type { Meta, StoryObj } from '@storybook/react-vite';
import { Page } from '../patterns/Page/Page';
import { Section } from '../patterns/Section/Section';
import { useState } from 'react';
import { Badge } from '../primitives/Badge/Badge';
import { Button } from '../primitives/Button/Button';
import { Card } from '../primitives/Card/Card';
import { ColorField } from '../primitives/ColorField/ColorField';
import { Grid } from '../primitives/Grid/Grid';
import { Inline } from '../primitives/Inline/Inline';
import { Stack } from '../primitives/Stack/Stack';
import { vars } from '../theme/tokens.css';
import { UiProvider } from '../theme/UiProvider';

export default {
  title: 'Foundations/Brand',
  tags: ['!autodocs'],
  parameters: { hasNoMargin: true },
} satisfies Meta;

const HARD_CASES = ['#fef08a', '#111111', '#ff00ff', '#808080', '#00e5ff', '#1d4ed8'];

const picked = {
  padding: vars.space[4],
  borderRadius: vars.radius.control,
  background: vars.color.brand.surface,
  color: vars.color.brand.text,
};

function Sample({ color }: { color: string }) {
  return (
    <UiProvider brandColor={color}>
      <Card>
        <Stack>
          <p style={picked}>Picked: {color}</p>
          <Inline>
            <Button>Check In</Button>
            <Button variant="soft" tone="accent">
              Rewards
            </Button>
            <Badge tone="accent">New</Badge>
          </Inline>
        </Stack>
      </Card>
    </UiProvider>
  );
}

function BrandPage() {
  const [color, setColor] = useState('#c2410c');
  return (
    <Page
      title="Brand"
      description="Give UiProvider one brandColor and it derives the accent's shades for both themes, with all text at WCAG AA."
    >
      <Section title="Try a color">
        <Grid columns={3}>
          <ColorField label="Brand color" value={color} onChange={setColor} />
          <Sample color={color} />
        </Grid>
      </Section>
      <Section
        title="Hard cases"
        description="Large areas keep the color as it was picked. Buttons and text move only as far as they must."
      >
        <Grid columns={3}>
          {HARD_CASES.map((hex) => (
            <Sample key={hex} color={hex} />
          ))}
        </Grid>
      </Section>
    </Page>
  );
}

export const Brand: StoryObj = { render: () => <BrandPage /> };
