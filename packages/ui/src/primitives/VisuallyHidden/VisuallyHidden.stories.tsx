import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { VisuallyHidden } from './VisuallyHidden';

/** Says to screen readers what the layout already says to the eye. */
const meta = {
  title: 'Primitives/VisuallyHidden',
  component: VisuallyHidden,
  args: { children: 'Sorted by newest' },
} satisfies Meta<typeof VisuallyHidden>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const TakesNoRoom: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Sorted by newest').offsetWidth).toBe(1);
  },
};
