import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TONES } from '../../theme/tones';
import { Inline } from '../Inline/Inline';
import { Stack } from '../Stack/Stack';
import { Avatar } from './Avatar';

/** Initials beside a name, to make a list quicker to scan. */
const meta = {
  title: 'Primitives/Avatar',
  component: Avatar,
  args: { name: 'Maya Chen' },
} satisfies Meta<typeof Avatar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack>
      {(['sm', 'md', 'lg'] as const).map((size) => (
        <Inline key={size}>
          {TONES.map((tone) => (
            <Avatar key={tone} {...args} size={size} tone={tone} />
          ))}
          <Avatar name="Juniper Coffee" shape="square" size={size} />
        </Inline>
      ))}
    </Stack>
  ),
};

export const Initials: Story = {
  render: () => (
    <Inline>
      {['ana de la Cruz', 'Émile', '"Bo" & Co', ' '].map((name) => (
        <Avatar key={name} name={name} />
      ))}
    </Inline>
  ),
  play: async ({ canvas }) => {
    for (const letters of ['AC', 'É', 'BC', '?'])
      await expect(canvas.getByText(letters)).toBeVisible();
  },
};
