import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Inline } from '../Inline/Inline';
import { Stack } from '../Stack/Stack';
import { Text } from '../Text/Text';
import { Skeleton } from './Skeleton';

/**
 * Holds the place of content that is loading, so that nothing jumps when it arrives. Pass it to
 * `Loaded`, which tells screen readers about the wait.
 */
const meta = {
  title: 'Primitives/Skeleton',
  component: Skeleton,
  args: { width: 240 },
} satisfies Meta<typeof Skeleton>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: () => (
    <Stack>
      <Inline gap={3}>
        <Skeleton variant="circle" />
        <div>
          <Skeleton width={180} />
          <Skeleton width={120} />
        </div>
      </Inline>
      <Skeleton variant="block" width={360} height={120} />
    </Stack>
  ),
};

export const TakesOneLine: Story = {
  render: (args) => (
    <Stack>
      <Text size="xl">Maple Street Bakery</Text>
      <Text size="xl" data-testid="loading">
        <Skeleton {...args} />
      </Text>
    </Stack>
  ),
  play: async ({ canvas }) => {
    const { offsetHeight } = canvas.getByText('Maple Street Bakery');
    await expect(canvas.getByTestId('loading').offsetHeight).toBe(offsetHeight);
  },
};
