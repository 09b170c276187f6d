import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Badge } from '../Badge/Badge';
import { Grid } from '../Grid/Grid';
import { DescriptionList } from './DescriptionList';

/** The labeled facts of one record. To compare several records, use a Table. */
const meta = {
  title: 'Primitives/DescriptionList',
  component: DescriptionList,
  args: {
    items: [
      { label: 'Status', value: <Badge tone="positive">Paid</Badge> },
      { label: 'Total', value: '$18.40' },
      { label: 'Refunds', value: 0 },
      { label: 'Coupon', value: null },
      { label: 'Note', value: 'Oat milk, extra hot, and a lid for the walk home.', isWide: true },
    ],
  },
} satisfies Meta<typeof DescriptionList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getAllByRole('term').map((term) => term.textContent)).toEqual([
      'Status',
      'Total',
      'Refunds',
      'Note',
    ]);
  },
};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={2} gap={12} align="start">
      <DescriptionList {...args} />
      <DescriptionList {...args} layout="grid" />
    </Grid>
  ),
};
