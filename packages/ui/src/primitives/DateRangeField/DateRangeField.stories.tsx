import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { DateRangeField } from './DateRangeField';

/**
 * The period of a report. A preset fills in the dates, and editing a date leaves the preset.
 */
const meta = {
  title: 'Primitives/DateRangeField',
  component: DateRangeField,
  render: (args) => <Stateful control={DateRangeField} args={args} />,
  args: {
    label: 'Dates',
    today: '2028-03-07',
    value: { from: '2028-03-01', to: '2028-03-07' },
    onChange: fn(),
  },
} satisfies Meta<typeof DateRangeField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const period = canvas.getByRole('combobox');
    for (const [name, from, to] of [
      ['This month', '2028-03-01', '2028-03-07'],
      ['Last month', '2028-02-01', '2028-02-29'],
    ]) {
      await userEvent.click(period);
      await userEvent.click(await screen.findByRole('option', { name }));
      await waitFor(() => expect(period).toHaveFocus());
      await expect(period).toHaveTextContent(String(name));
      await expect(args.onChange).toHaveBeenLastCalledWith({ from, to });
    }
  },
};

export const Backwards: Story = {
  args: { value: { from: '2028-03-09', to: '2028-03-02' } },
  globals: { viewport: { value: 'phone' } },
  play: async ({ canvas, canvasElement }) => {
    await expect(canvas.getByRole('combobox')).toHaveTextContent('Custom dates');
    await expect(canvas.getByRole('alert')).toHaveTextContent('The end is before the start');
    await expect(canvasElement.querySelector('input[hidden]')).toBeInvalid();
  },
};
