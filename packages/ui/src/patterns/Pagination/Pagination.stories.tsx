import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { Stack } from '../../primitives/Stack/Stack';
import { Pagination } from './Pagination';

/**
 * Moves through a list's pages. Up to seven are all shown; with more, the first, the last and those
 * around the current one. A narrow container gets only Previous and Next.
 *
 * Keyboard: Tab reaches each button. Previous and Next keep the focus at either end.
 */
const meta = {
  title: 'Patterns/Pagination',
  component: Pagination,
  args: { page: 1, pageSize: 10, total: 23, hasSummary: true, onChange: fn() },
} satisfies Meta<typeof Pagination>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  render: function Render(args) {
    const [page, setPage] = useState(args.page);
    return <Pagination {...args} page={page} onChange={setPage} />;
  },
  play: async ({ canvas, userEvent }) => {
    const next = canvas.getByRole('button', { name: 'Next' });
    await userEvent.click(next);
    await userEvent.keyboard('{Enter}{Enter}');
    await expect(canvas.getByText('Showing 21 to 23 of 23 results')).toBeVisible();
    await expect(next).toHaveFocus();
    await userEvent.click(canvas.getByRole('button', { name: 'Previous' }));
    await expect(canvas.getByRole('button', { current: 'page' })).toHaveTextContent('2');
  },
};

export const Variants: Story = {
  render: (args) => (
    <Stack gap={4}>
      <Pagination {...args} label="One page" total={10} />
      <Pagination {...args} label="Seven pages" total={70} />
      <Pagination {...args} label="Eight pages" total={71} />
      <Pagination {...args} label="In the middle" total={2000} page={99} />
      <Pagination {...args} label="No summary" total={2000} page={200} hasSummary={false} />
    </Stack>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('navigation', { name: 'One page' })).toBeNull();
    await expect(canvas.getByRole('navigation', { name: 'In the middle' })).toHaveTextContent(
      '1…9899100…200',
    );
  },
};

export const Narrow: Story = {
  globals: { viewport: { value: 'phone' } },
  play: ({ canvas }) =>
    expect(canvas.getAllByRole('button').map((button) => button.textContent)).toEqual([
      'Previous',
      'Next',
    ]),
};
