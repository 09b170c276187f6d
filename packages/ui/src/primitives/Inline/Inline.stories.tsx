import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../Card/Card';
import { Stack } from '../Stack/Stack';
import { Inline } from './Inline';

/** Puts children in a row that wraps: buttons, badges, or a title beside its action. */
const meta = {
  title: 'Primitives/Inline',
  component: Inline,
  args: {
    gap: 2,
    children: ['Coffee', 'Tea', 'Pastry', 'Sandwich'].map((name) => <Card key={name}>{name}</Card>),
  },
} satisfies Meta<typeof Inline>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack>
      {(['start', 'center', 'end', 'between'] as const).map((justify) => (
        <Inline key={justify} {...args} justify={justify} />
      ))}
    </Stack>
  ),
};

export const Wraps: Story = {
  args: { style: { width: 200 } },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Sandwich').offsetTop).toBeGreaterThan(
      canvas.getByText('Coffee').offsetTop,
    );
  },
};
