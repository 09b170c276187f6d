import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Inline } from '../Inline/Inline';
import { Logo } from './Logo';

/** Marks the sign-in pages and the sidebar. It follows the brand color. */
const meta = {
  title: 'Primitives/Logo',
  component: Logo,
  args: { variant: 'wordmark', size: 'lg' },
} satisfies Meta<typeof Logo>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('img')).toHaveAccessibleName('Regulars');
  },
};

export const Variants: Story = {
  render: () => (
    <Inline gap={6}>
      {(['mark', 'wordmark'] as const).flatMap((variant) =>
        (['sm', 'md', 'lg'] as const).map((size) => (
          <Logo key={variant + size} variant={variant} size={size} />
        )),
      )}
    </Inline>
  ),
};
