import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Inline } from '../Inline/Inline';
import { Spinner } from './Spinner';

/** A short wait of unknown length. For a page or a list, a `Skeleton` keeps the layout better. */
const meta = {
  title: 'Primitives/Spinner',
  component: Spinner,
  args: { label: 'Loading orders' },
} satisfies Meta<typeof Spinner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Inline gap={4}>
      <Spinner {...args} size="sm" />
      <Spinner {...args} tone="muted" />
      <Spinner {...args} size="lg" tone="accent" />
    </Inline>
  ),
};

export const IsAnnounced: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('progressbar', { name: 'Loading orders' })).toBeVisible();
  },
};
