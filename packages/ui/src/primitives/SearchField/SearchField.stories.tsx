import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { Grid } from '../Grid/Grid';
import { SearchField } from './SearchField';

/**
 * Narrows a list as a person types. The host does the debouncing.
 *
 * **Keyboard:** Escape clears it.
 */
const meta = {
  title: 'Primitives/SearchField',
  component: SearchField,
  render: (args) => <Stateful control={SearchField} args={args} />,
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
