import type { Meta, StoryObj } from '@storybook/react-vite';
import { Gift } from 'lucide-react';
import { expect } from 'storybook/test';
import { TONES } from '../../theme/tones';
import { Inline } from '../Inline/Inline';
import { Stack } from '../Stack/Stack';
import { Icon } from './Icon';

/**
 * A lucide icon at a size of the theme. Give it a `label` only when no text beside it says the
 * same.
 */
const meta = {
  title: 'Primitives/Icon',
  component: Icon,
  args: { icon: Gift },
} satisfies Meta<typeof Icon>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack>
      {(['sm', 'md', 'lg'] as const).map((size) => (
        <Inline key={size}>
          {TONES.map((tone) => (
            <Icon key={tone} {...args} size={size} tone={tone} />
          ))}
        </Inline>
      ))}
    </Stack>
  ),
};

export const Labeled: Story = {
  args: { label: 'Reward' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('img', { name: 'Reward' })).toBeVisible();
  },
};
