import type { Meta, StoryObj } from '@storybook/react-vite';
import { Grid } from '../Grid/Grid';
import { Card } from './Card';

/**
 * Groups related content on a surface. It has a hairline and no shadow, because it does not float.
 */
const meta = {
  title: 'Primitives/Card',
  component: Card,
  args: { children: 'Juniper Coffee' },
} satisfies Meta<typeof Card>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3}>
      <Card {...args} padding="sm" />
      <Card {...args} />
      <Card {...args} padding="lg" />
      <Card {...args} variant="sunken" />
      <Card {...args} isHighlighted />
    </Grid>
  ),
};
