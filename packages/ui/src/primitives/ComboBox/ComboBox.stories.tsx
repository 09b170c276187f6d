import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen } from 'storybook/test';
import { Grid } from '../Grid/Grid';
import { ComboBox } from './ComboBox';

const TOWNS = ['Ashland', 'Bend', 'Cañon City', 'Dover'];
const options = Array.from({ length: 2000 }, (_, index) => ({
  value: `branch-${index}`,
  label: `Branch ${index}`,
  description: TOWNS[index % TOWNS.length],
}));

/**
 * One choice from a long list. It draws the first 50 matches and counts the rest, so thousands of
 * options stay quick. The search ignores case, accents and the order of words.
 *
 * Keyboard: typing or an arrow opens it; arrows move; Enter chooses; Escape or Tab keeps the old value.
 */
const meta = {
  title: 'Primitives/ComboBox',
  component: ComboBox,
  args: {
    label: 'Branch',
    name: 'branch',
    placeholder: 'Search',
    value: '',
    options,
    onChange: fn(),
  },
} satisfies Meta<typeof ComboBox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  render: function Render(args) {
    const [value, setValue] = useState(args.value);
    return (
      <form aria-label="Visit">
        <ComboBox {...args} value={value} onChange={setValue} />
      </form>
    );
  },
  play: async ({ canvas, userEvent }) => {
    const input = canvas.getByRole('combobox', { name: 'Branch' });
    await userEvent.type(input, 'canon 199{ArrowDown}{Enter}');
    await expect(input).toHaveValue('Branch 1994');
    await userEvent.keyboard('x');
    await expect(await screen.findByText('No matches')).toBeInTheDocument();
    await userEvent.keyboard('{Escape}');
    await expect(input).toHaveValue('Branch 1994');
    await expect(new FormData(canvas.getByRole<HTMLFormElement>('form')).get('branch')).toBe(
      'branch-1994',
    );
  },
};

export const Open: Story = {
  args: { value: 'branch-1200' },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('combobox'));
    await expect(await screen.findByRole('option', { selected: true })).toHaveTextContent(
      'Branch 1200',
    );
    await expect(screen.getByText('1,950 more. Type to narrow the list.')).toBeInTheDocument();
  },
};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3}>
      <ComboBox {...args} size="sm" value="branch-7" />
      <ComboBox {...args} errorMessage="Choose a branch" />
      <ComboBox {...args} isDisabled value="branch-7" />
    </Grid>
  ),
};
