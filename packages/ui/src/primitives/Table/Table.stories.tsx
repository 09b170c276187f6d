import type { Meta, StoryObj } from '@storybook/react-vite';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { IconButton } from '../IconButton/IconButton';
import { Stack } from '../Stack/Stack';
import { Table } from './Table';
import type { TableColumn, TableSort } from './table-column';

interface Product {
  name: string;
  shelf: string;
  stock: number;
}

const rows: Product[] = [
  { name: 'Almond croissant', shelf: 'Pastry case', stock: 12 },
  { name: 'House blend, 12 oz', shelf: 'Front window', stock: 48 },
  { name: 'Stoneware mug', shelf: 'Beside the till', stock: 5 },
];

const columns: TableColumn<Product>[] = [
  { key: 'name', header: 'Product', isRowHeader: true, isSortable: true, cell: (row) => row.name },
  { key: 'shelf', header: 'Shelf', cell: (row) => row.shelf },
  {
    key: 'stock',
    header: 'In stock',
    align: 'end',
    isSortable: true,
    firstDirection: 'descending',
    cell: (row) => row.stock,
  },
];

function sorted({ key, direction }: TableSort) {
  const ascending = rows.toSorted((a, b) =>
    key === 'stock' ? a.stock - b.stock : a.name.localeCompare(b.name),
  );
  return direction === 'ascending' ? ascending : ascending.reverse();
}

/**
 * Records to scan and compare. It shows the rows it is given, so sorting and paging can happen on
 * a server. Below 640 px of width each row becomes a block of labeled values.
 *
 * Keyboard: Tab reaches the sort buttons and each row's actions.
 */
const meta = {
  title: 'Primitives/Table',
  component: Table<Product>,
  args: {
    label: 'Products',
    columns,
    rows,
    rowKey: (row) => row.name,
    rowActions: (row) => <IconButton size="sm" icon={Pencil} label={`Edit ${row.name}`} />,
  },
  render: function Render(args) {
    const [sort, setSort] = useState<TableSort>({ key: 'name', direction: 'ascending' });
    return <Table {...args} rows={sorted(sort)} sort={sort} onSortChange={setSort} />;
  },
} satisfies Meta<typeof Table<Product>>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'In stock' }));
    await expect(canvas.getAllByRole('rowheader')[0]).toHaveTextContent('House blend');
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('columnheader', { name: 'In stock' })).toHaveAttribute(
      'aria-sort',
      'ascending',
    );
  },
};

export const Variants: Story = {
  render: (args) => (
    <Stack gap={6}>
      <Table {...args} isLoading loadingRowCount={2} />
      <Table {...args} rows={[]} emptyState="No products yet" />
      <Table {...args} variant="plain" rowActions={undefined} />
    </Stack>
  ),
};

export const Narrow: Story = {
  globals: { viewport: { value: 'phone' } },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('table').scrollWidth).toBeLessThan(390);
    await expect(canvas.getByRole('button', { name: 'In stock' })).toBeVisible();
  },
};

const takings = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'].map((day): TableColumn<Product> => ({
  key: day,
  header: day,
  align: 'end',
  cell: () => '$1,284.50',
}));

export const ManyColumnsOnATablet: Story = {
  args: {
    columns: [...columns.slice(0, 1).map((name) => ({ ...name, isNoWrap: true })), ...takings],
    rowActions: undefined,
  },
  globals: { viewport: { value: 'tabletPortrait' } },
  play: async ({ canvas }) => {
    const frame = canvas.getByRole('table').parentElement;
    await expect(frame?.scrollWidth).toBe(frame?.clientWidth);
  },
};
