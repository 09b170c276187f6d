import type { Meta, StoryObj } from '@storybook/react-vite';
import { Inline } from '../Inline/Inline';
import { Stack } from '../Stack/Stack';
import { Text } from '../Text/Text';
import { Divider } from './Divider';

/** A hairline between groups. Try space first. */
const meta = {
  title: 'Primitives/Divider',
  component: Divider,
  args: { orientation: 'horizontal' },
} satisfies Meta<typeof Divider>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: () => (
    <Stack>
      <Text>Rewards</Text>
      <Divider />
      <Inline gap={4}>
        <Text>Active</Text>
        <Divider orientation="vertical" />
        <Text>Archived</Text>
      </Inline>
    </Stack>
  ),
};
