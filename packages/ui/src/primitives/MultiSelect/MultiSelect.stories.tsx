import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { MultiSelect } from './MultiSelect';

/**
 * Several choices from a list that is too long to show as checkboxes.
 *
 * Keyboard: Enter opens the list, Tab and Space choose, and Escape closes it.
 */
const meta = {
  title: 'Primitives/MultiSelect',
  component: MultiSelect,
  render: (args) => <Stateful control={MultiSelect} args={args} />,
  args: {
    label: 'Locations',
    placeholder: 'Every location',
    options: [
      'Airport',
      'Campus',
      'Downtown',
      'Eastside',
      'Harbor',
      'Market',
      'North Park',
      'Old Town',
      'Uptown',
    ].map((label) => ({ value: label.toLowerCase(), label })),
    value: ['campus'],
    onChange: fn(),
  },
} satisfies Meta<typeof MultiSelect>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const field = canvas.getByRole('combobox', { name: 'Locations' });
    await userEvent.click(field);
    await userEvent.click(await screen.findByRole('checkbox', { name: 'Airport' }));
    await expect(field).toHaveTextContent('Airport, Campus');

    await userEvent.type(screen.getByRole('searchbox'), 'town');
    await userEvent.click(screen.getByRole('button', { name: 'Select all' }));
    await expect(field).toHaveTextContent('Airport, Campus and 3 more');
    await userEvent.click(screen.getByRole('button', { name: 'Clear' }));
    await expect(args.onChange).toHaveBeenLastCalledWith(['campus', 'airport']);
  },
};

export const Empty: Story = { args: { value: [] } };
