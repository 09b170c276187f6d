import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stack } from '../Stack/Stack';
import { Switch } from './Switch';

/**
 * Turns a setting on or off. Name the setting in the label, not its state.
 *
 * Keyboard: Space toggles it.
 */
const meta = {
  title: 'Primitives/Switch',
  component: Switch,
  args: { label: 'Auto-refresh', onChange: fn() },
} satisfies Meta<typeof Switch>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.keyboard('{Tab} ');
    await expect(canvas.getByRole('switch', { name: 'Auto-refresh' })).toBeChecked();
    await expect(args.onChange).toHaveBeenLastCalledWith(true);
  },
};

export const Variants: Story = {
  render: () => (
    <Stack gap={3}>
      <Switch label="Off" />
      <Switch label="On" defaultSelected description="A line of help goes here." />
      <Switch label="Disabled" defaultSelected isDisabled />
    </Stack>
  ),
};
