import type { Meta, StoryObj } from '@storybook/react-vite';
import { Check } from 'lucide-react';
import { expect, fn } from 'storybook/test';
import { TONES } from '../../theme/tones';
import { Inline } from '../Inline/Inline';
import { Stack } from '../Stack/Stack';
import { Badge } from './Badge';

/**
 * A status or category in a word or two. With `onPress` it is a button that switches the status.
 */
const meta = {
  title: 'Primitives/Badge',
  component: Badge,
  args: { children: 'Active', tone: 'positive' },
} satisfies Meta<typeof Badge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack>
      {(['soft', 'outline', 'solid'] as const).map((variant) => (
        <Inline key={variant}>
          {TONES.map((tone) => (
            <Badge key={tone} variant={variant} tone={tone}>
              {tone}
            </Badge>
          ))}
        </Inline>
      ))}
      <Inline>
        <Badge {...args} hasDot />
        <Badge {...args} size="md" icon={Check} />
        <Badge {...args} size="lg" />
      </Inline>
    </Stack>
  ),
};

export const Pressable: Story = {
  args: { onPress: fn() },
  play: async ({ args, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onPress).toHaveBeenCalledOnce();
  },
};
