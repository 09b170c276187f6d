import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../Grid/Grid';
import { TextArea } from './TextArea';

/**
 * Several lines of text, such as a description or a message.
 *
 * **Keyboard:** Enter starts a new line and does not submit.
 */
const meta = {
  title: 'Primitives/TextArea',
  component: TextArea,
  args: { label: 'Description', placeholder: 'Hot or iced, with any milk.', onChange: fn() },
} satisfies Meta<typeof TextArea>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3} gap={6} align="start">
      <TextArea {...args} size="sm" />
      <TextArea {...args} />
      <TextArea {...args} size="lg" />
      <TextArea {...args} errorMessage="Description is too long" />
      <TextArea {...args} isDisabled />
    </Grid>
  ),
};

export const Types: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Description'), 'Hot{Enter}Iced');
    await expect(args.onChange).toHaveBeenLastCalledWith('Hot\nIced');
  },
};
