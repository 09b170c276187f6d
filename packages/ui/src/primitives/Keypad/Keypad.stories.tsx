import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../Grid/Grid';
import { UiProvider } from '../../theme/UiProvider';
import { Keypad } from './Keypad';

/**
 * Digits for a touch screen, beside the field that they type into. `PhoneField` has one built in.
 *
 * **Keyboard:** its keys are not tab stops, because a keyboard types into the field itself.
 */
const meta = {
  title: 'Primitives/Keypad',
  component: Keypad,
  args: { onDigit: fn(), onBackspace: fn(), onClear: fn() },
} satisfies Meta<typeof Keypad>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3} gap={8} align="start">
      <Keypad {...args} />
      <Keypad {...args} isDisabled />
      <UiProvider scale="kiosk">
        <Keypad {...args} />
      </UiProvider>
    </Grid>
  ),
};

export const Presses: Story = {
  play: async ({ args, canvas, userEvent }) => {
    for (const name of ['4', '0', 'Backspace', 'Clear'])
      await userEvent.click(canvas.getByRole('button', { name }));
    await expect(args.onDigit.mock.calls).toEqual([['4'], ['0']]);
    await expect(args.onBackspace).toHaveBeenCalledOnce();
    await expect(args.onClear).toHaveBeenCalledOnce();
  },
};
