import type { Meta, StoryObj } from '@storybook/react-vite';
import { Pencil, Trash2 } from 'lucide-react';
import { expect, fn } from 'storybook/test';
import { Inline } from '../Inline/Inline';
import { Stack } from '../Stack/Stack';
import { IconButton } from './IconButton';

/**
 * An action whose icon everyone knows, where a label would crowd a row. `label` names it for
 * screen readers.
 *
 * **Keyboard:** Enter or Space presses it.
 */
const meta = {
  title: 'Primitives/IconButton',
  component: IconButton,
  args: { icon: Pencil, label: 'Edit', onPress: fn() },
} satisfies Meta<typeof IconButton>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack>
      {(['sm', 'md', 'lg'] as const).map((size) => (
        <Inline key={size}>
          {(['ghost', 'outline', 'soft', 'solid'] as const).map((variant) => (
            <IconButton key={variant} {...args} size={size} variant={variant} />
          ))}
          <IconButton icon={Trash2} label="Delete" tone="critical" size={size} />
        </Inline>
      ))}
    </Stack>
  ),
};

export const Presses: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Edit' }));
    await expect(args.onPress).toHaveBeenCalledOnce();
  },
};
