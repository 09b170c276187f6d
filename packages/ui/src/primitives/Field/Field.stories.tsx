import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Grid } from '../Grid/Grid';
import { Field } from './Field';

/**
 * The label, description and error that every field has. Use it to build a field of your own:
 * spread the props it hands you on the control.
 */
const meta = {
  title: 'Primitives/Field',
  component: Field,
  args: {
    label: 'Cups a week',
    description: 'A rough guess is fine.',
    children: (control) => <input type="range" {...control} />,
  },
} satisfies Meta<typeof Field>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3}>
      <Field {...args} />
      <Field {...args} errorMessage="Choose at least one." />
      <Field {...args} isDisabled />
    </Grid>
  ),
};

export const DescribesItsControl: Story = {
  args: { errorMessage: 'Choose at least one.' },
  play: async ({ canvas }) => {
    const control = canvas.getByRole('slider', { name: 'Cups a week' });
    await expect(control).toBeInvalid();
    await expect(control).toHaveAccessibleDescription(
      'Choose at least one. A rough guess is fine.',
    );
  },
};
