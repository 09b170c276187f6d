import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Button } from '../Button/Button';
import { Checkbox } from '../Checkbox/Checkbox';
import { Popover } from './Popover';

/**
 * Details or a few controls beside a button. For a list of actions use Menu, and for anything that
 * must be answered, a Dialog.
 *
 * Keyboard: focus moves into the panel, and Escape returns it to the button.
 */
const meta = {
  title: 'Primitives/Popover',
  component: Popover,
  args: {
    label: 'Filters',
    trigger: <Button variant="outline">Filters</Button>,
    children: <Checkbox label="Only members who get texts" />,
    onOpenChange: fn(),
  },
} satisfies Meta<typeof Popover>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const trigger = canvas.getByRole('button', { name: 'Filters' });
    await userEvent.click(trigger);
    await waitFor(() => expect(screen.getByRole('checkbox')).toHaveFocus());
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(trigger).toHaveFocus());
    await expect(args.onOpenChange).toHaveBeenLastCalledWith(false);
    await userEvent.click(trigger);
    await expect(await screen.findByRole('dialog', { name: 'Filters' })).toBeVisible();
  },
};
