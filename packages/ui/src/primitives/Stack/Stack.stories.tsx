import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../Card/Card';
import { Grid } from '../Grid/Grid';
import { Stack } from './Stack';

/** Puts children in a column. Components have no outer margin: the parent's `gap` spaces them. */
const meta = {
  title: 'Primitives/Stack',
  component: Stack,
  args: {
    gap: 4,
    children: ['Coffee', 'Tea', 'Pastry', 'Sandwich'].map((name) => <Card key={name}>{name}</Card>),
  },
} satisfies Meta<typeof Stack>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3}>
      {([1, 4, 8] as const).map((gap) => (
        <Stack key={gap} {...args} gap={gap} />
      ))}
    </Grid>
  ),
};

export const SpacesInSteps: Story = {
  play: async ({ canvas }) => {
    const [first, second] = ['Coffee', 'Tea'].map((name) =>
      canvas.getByText(name).getBoundingClientRect(),
    );
    await expect(Number(second?.top) - Number(first?.bottom)).toBeCloseTo(16);
  },
};
