import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { Grid } from '../Grid/Grid';
import { SearchField, type SearchFieldProps } from './SearchField';

function Example({ value: first, onChange, ...props }: SearchFieldProps) {
  const [value, setValue] = useState(first);
  return (
    <SearchField
      {...props}
      value={value}
      onChange={(next) => {
        setValue(next);
        onChange(next);
      }}
    />
  );
}

/**
 * Narrows a list as a person types. The host does the debouncing.
 *
 * **Keyboard:** Escape clears it.
 */
const meta = {
  title: 'Primitives/SearchField',
  component: SearchField,
  render: (args) => <Example {...args} />,
  args: { label: 'Search stores', value: 'juniper', onChange: fn() },
} satisfies Meta<typeof SearchField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={3} gap={6} align="start">
      <SearchField {...args} size="sm" />
      <SearchField {...args} />
      <SearchField {...args} size="lg" />
      <SearchField {...args} errorMessage="The search failed" />
      <SearchField {...args} isDisabled />
    </Grid>
  ),
};

export const Clears: Story = {
  play: async ({ canvas, userEvent }) => {
    const input = canvas.getByRole('searchbox');
    await userEvent.click(canvas.getByRole('button', { name: 'Clear search' }));
    await expect(input).toHaveValue('');
    await userEvent.keyboard('oak');
    await expect(input).toHaveValue('oak');
    await userEvent.keyboard('{Escape}');
    await expect(input).toHaveValue('');
  },
};
