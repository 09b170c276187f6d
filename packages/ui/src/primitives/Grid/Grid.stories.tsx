import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../Card/Card';
import { Stack } from '../Stack/Stack';
import { Grid } from './Grid';

/**
 * Equal columns for cards or fields. It follows its own width, so it works in a dialog as on a
 * page.
 */
const meta = {
  title: 'Primitives/Grid',
  component: Grid,
  args: {
    columns: 3,
    children: ['Coffee', 'Tea', 'Pastry', 'Sandwich'].map((name) => <Card key={name}>{name}</Card>),
  },
} satisfies Meta<typeof Grid>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack gap={8}>
      {[2, 4].map((columns) => (
        <Grid key={columns} {...args} columns={columns} />
      ))}
    </Stack>
  ),
};

export const DropsColumns: Story = {
  args: { style: { width: 500 } },
  play: async ({ canvas }) => {
    const top = (name: string) => canvas.getByText(name).offsetTop;
    await expect(top('Tea')).toBe(top('Coffee'));
    await expect(top('Pastry')).toBeGreaterThan(top('Tea'));
  },
};
