import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TONES } from '../../theme/tones';
import { Inline } from '../Inline/Inline';
import { Stack } from '../Stack/Stack';
import { Text } from './Text';

/**
 * Running text. Size, tone and weight are inherited unless set. Use `isTabular` for points and
 * money.
 */
const meta = {
  title: 'Primitives/Text',
  component: Text,
  args: { children: 'Every visit counts at Juniper Coffee.' },
} satisfies Meta<typeof Text>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack gap={2}>
      {(['xs', 'sm', 'md', 'lg', 'xl', '2xl'] as const).map((size) => (
        <Text key={size} {...args} size={size} />
      ))}
      <Inline gap={4}>
        {(['primary', 'secondary', 'muted', ...TONES] as const).map((tone) => (
          <Text key={tone} tone={tone}>
            {tone}
          </Text>
        ))}
      </Inline>
      <Text isMono>7f3c9a2e-41b8</Text>
    </Stack>
  ),
};

export const TabularFigures: Story = {
  render: () => (
    <Stack align="start">
      <Text isTabular>1,111</Text>
      <Text isTabular>8,080</Text>
    </Stack>
  ),
  play: async ({ canvas }) => {
    await document.fonts.load('1em "Bricolage Grotesque Variable"');
    await expect(canvas.getByText('1,111').offsetWidth).toBe(canvas.getByText('8,080').offsetWidth);
  },
};
