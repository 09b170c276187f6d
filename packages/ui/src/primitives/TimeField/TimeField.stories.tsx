import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { TimeField } from './TimeField';

/**
 * A time of day with no date or zone.
 *
 * Keyboard: type each part, or change it with the arrow keys.
 */
const meta = {
  title: 'Primitives/TimeField',
  component: TimeField,
  render: (args) => <Stateful control={TimeField} args={args} />,
  args: {
    label: 'Starts at',
    value: '14:30',
    onChange: fn(),
  },
} satisfies Meta<typeof TimeField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('spinbutton', { name: /hour/ }));
    await userEvent.keyboard('905a');
    await expect(args.onChange).toHaveBeenLastCalledWith('09:05');
  },
};

export const HalfATime: Story = {
  play: async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('spinbutton', { name: /minute/ }));
    await userEvent.keyboard('{Backspace}{Backspace}');
    await userEvent.click(canvasElement);
    await expect(await canvas.findByRole('alert')).toHaveTextContent('Enter the whole time');
    await expect(canvasElement.querySelector('input')).toBeInvalid();
  },
};
