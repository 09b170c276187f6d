import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { PinInput } from './PinInput';

/**
 * A code from a text message, or a PIN. Phones offer to fill it in.
 */
const meta = {
  title: 'Primitives/PinInput',
  component: PinInput,
  render: (args) => <Stateful control={PinInput} args={args} />,
  args: {
    label: 'Code',
    description: 'Sent to (202) 555-0101',
    value: '',
    onChange: fn(),
    onComplete: fn(),
  },
} satisfies Meta<typeof PinInput>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('textbox', { name: 'Digit 1 of 6' }));
    await userEvent.keyboard('40x291');
    await expect(args.onChange).toHaveBeenLastCalledWith('40291');
    await expect(args.onComplete).not.toHaveBeenCalled();
    await userEvent.keyboard('7');
    await expect(args.onComplete).toHaveBeenCalledOnce();
    await expect(args.onComplete).toHaveBeenCalledWith('402917');
  },
};

export const Pasted: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('textbox', { name: 'Digit 1 of 6' }));
    await userEvent.paste('402 917');
    await expect(args.onComplete).toHaveBeenCalledOnce();
    await expect(args.onComplete).toHaveBeenCalledWith('402917');
  },
};

export const Refused: Story = {
  args: { value: '111111', errorMessage: 'That code is not right' },
  globals: { viewport: { value: 'phone' } },
};
