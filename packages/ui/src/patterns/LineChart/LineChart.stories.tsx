import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Grid } from '../../primitives/Grid/Grid';
import { LineChart } from './LineChart';

const sales = { name: 'Sales', values: [820, 940, 760, 1180, 1620, 2240, 1870] };
const costs = { name: 'Costs', values: [610, 580, 640, 700, 890, 1020, 940] };

/**
 * Shows how one or two quantities move over time. It brings d3 with it, so load it with
 * `React.lazy` on a page that should paint first. Screen readers also get the data as a table.
 *
 * Keyboard: Tab reaches the plot; the arrow keys, Home and End move the read-out; Escape hides it.
 */
const meta = {
  title: 'Patterns/LineChart',
  component: LineChart,
  args: {
    label: 'Sales and costs this week',
    categories: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
    series: [sales, costs],
  },
} satisfies Meta<typeof LineChart>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ canvas, userEvent }) => {
    const plot = canvas.getByRole('slider', { name: 'Sales and costs this week' });
    await userEvent.tab();
    await userEvent.keyboard('{ArrowLeft}');
    await expect(plot).toHaveAttribute('aria-valuetext', 'Sat: Sales 2,240, Costs 1,020');
    await userEvent.keyboard('{Home}{ArrowLeft}');
    await expect(plot).toHaveTextContent('Sales820');
    await expect(canvas.getByRole('row', { name: 'Fri 1,620 890' })).toBeInTheDocument();
  },
};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={2} gap={6}>
      <LineChart
        {...args}
        label="One series"
        series={[sales]}
        formatValue={(value) => `$${value}`}
      />
      <LineChart
        {...args}
        label="Below zero"
        series={[{ name: 'Net', values: [4, -2, 3, 8, -5, 6, 9] }]}
      />
      <LineChart
        {...args}
        label="All zero"
        series={[{ name: 'Sales', values: [0, 0, 0, 0, 0, 0, 0] }]}
      />
      <LineChart label="No data" categories={[]} series={[{ name: 'Sales', values: [] }]} />
    </Grid>
  ),
};
