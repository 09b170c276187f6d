import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Stack } from '../Stack/Stack';
import { Heading } from './Heading';

/**
 * A title. Choose `level` for the page's outline, and `size` only when that level's look does not
 * suit.
 */
const meta = {
  title: 'Primitives/Heading',
  component: Heading,
  args: { children: 'Manage rewards' },
} satisfies Meta<typeof Heading>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack>
      {([1, 2, 3, 4] as const).map((level) => (
        <Heading key={level} {...args} level={level} />
      ))}
    </Stack>
  ),
};

export const LevelIsNotSize: Story = {
  args: { level: 1, size: 'md' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveStyle({ fontSize: '15px' });
  },
};
