import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Grid } from '../../primitives/Grid/Grid';
import { BarChart } from './BarChart';

const thisWeek = { name: 'This week', values: [42, 51, 38, 64, 88, 121, 97] };
const lastWeek = { name: 'Last week', values: [39, 44, 41, 52, 80, 104, 99] };

/**
 * Compares counts across days or categories. It brings d3 with it, so load it with `React.lazy` on
 * a page that should paint first. Screen readers also get the data as a table.
 *
 * Keyboard: Tab reaches the plot; the arrow keys, Home and End move the read-out; Escape hides it.
 */
const meta = {
  title: 'Patterns/BarChart',
  component: BarChart,
  args: {
    label: 'Orders by day',
    categories: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
    series: [thisWeek],
  },
} satisfies Meta<typeof BarChart>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ canvas, userEvent }) => {
    const plot = canvas.getByRole('slider', { name: 'Orders by day' });
    const { left, width } = plot.getBoundingClientRect();
    await userEvent.pointer({ target: plot, coords: { clientX: left + width / 2 } });
    await expect(plot).toHaveTextContent('ThuThis week64');
    await userEvent.unhover(plot);
    await expect(plot).not.toHaveTextContent('This week');
  },
};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={2} gap={6}>
      <BarChart {...args} label="Two series" series={[thisWeek, lastWeek]} />
      <BarChart
        {...args}
        label="Below zero"
        series={[{ name: 'Net', values: [4, -2, 3, 8, -5, 6, 9] }]}
      />
    </Grid>
  ),
};
