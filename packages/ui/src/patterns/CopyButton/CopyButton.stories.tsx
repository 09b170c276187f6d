import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn, waitFor } from 'storybook/test';
import { Inline } from '../../primitives/Inline/Inline';
import { Text } from '../../primitives/Text/Text';
import { CopyButton } from './CopyButton';

/**
 * Copies an id, code or link, and confirms it for two seconds. Put it right after the value.
 *
 * Keyboard: Enter or Space copies.
 */
const meta = {
  title: 'Patterns/CopyButton',
  component: CopyButton,
  args: { value: 'ORDER-2026-0612', label: 'Copy order number' },
  render: (args) => (
    <Inline>
      <Text isMono>{args.value}</Text>
      <CopyButton {...args} />
    </Inline>
  ),
} satisfies Meta<typeof CopyButton>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const write = spyOn(navigator.clipboard, 'writeText').mockResolvedValueOnce();
    await userEvent.click(canvas.getByRole('button', { name: args.label }));
    await expect(write).toHaveBeenCalledWith(args.value);
    await expect(await canvas.findByText('Copied!')).toBeVisible();
    await waitFor(() => expect(canvas.queryByText('Copied!')).toBeNull());
  },
};

export const Variants: Story = {
  render: (args) => (
    <Inline>
      <CopyButton {...args} />
      <CopyButton {...args} size="md" />
      <CopyButton {...args} size="lg" />
    </Inline>
  ),
};
