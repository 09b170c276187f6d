import { REDEMPTION_STATUSES } from '@regulars/domain/redemptions';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Inline } from '../../primitives/Inline/Inline';
import { Stack } from '../../primitives/Stack/Stack';
import { RedemptionStatusBadge } from './RedemptionStatusBadge';

/** Where a redemption stands. Lists use `plain`; the cashier's wall uses `counter`. */
const meta = {
  title: 'Loyalty/RedemptionStatusBadge',
  component: RedemptionStatusBadge,
  args: { status: 'pending' },
} satisfies Meta<typeof RedemptionStatusBadge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: () => (
    <Stack gap={3}>
      {(['plain', 'counter'] as const).map((variant) => (
        <Inline key={variant} gap={2}>
          {REDEMPTION_STATUSES.map((status) => (
            <RedemptionStatusBadge key={status} status={status} variant={variant} />
          ))}
        </Inline>
      ))}
    </Stack>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getAllByText('REDEEMED')).toHaveLength(2);
  },
};
