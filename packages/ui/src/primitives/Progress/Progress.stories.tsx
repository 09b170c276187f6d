import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TONES } from '../../theme/tones';
import { Stack } from '../Stack/Stack';
import { Progress } from './Progress';

/**
 * For work that takes more than a few seconds, or an allowance being used up. For a short wait, use
 * a pending button or a skeleton. It takes no focus.
 */
const meta = {
  title: 'Primitives/Progress',
  component: Progress,
  args: { label: 'Uploading photos', value: 40 },
} satisfies Meta<typeof Progress>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: () => (
    <Stack gap={5}>
      {TONES.map((tone, index) => (
        <Progress key={tone} label={tone} tone={tone} value={20 * (index + 1)} />
      ))}
      <Progress label="Small" size="sm" value={30} />
      <Progress label="Large" size="lg" value={48} max={120} valueLabel="48 of 120 rows" />
      <Progress label="Amount unknown" />
    </Stack>
  ),
};

export const StaysWithinItsRange: Story = {
  render: () => (
    <Stack gap={5}>
      <Progress label="Nearly" value={999} max={1000} />
      <Progress label="Over" value={12} max={10} />
      <Progress label="Nothing to do" value={0} max={0} />
      <Progress label="Unknown" />
    </Stack>
  ),
  play: async ({ canvas }) => {
    const bar = (name: string) => canvas.getByRole('progressbar', { name });
    await expect(bar('Nearly')).toHaveAttribute('aria-valuetext', '99%');
    await expect(bar('Over')).toHaveAttribute('aria-valuenow', '10');
    await expect(bar('Nothing to do')).toHaveAttribute('aria-valuetext', '0%');
    await expect(bar('Unknown')).not.toHaveAttribute('aria-valuenow');
  },
};
