import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { TONES } from '../../theme/tones';
import { Button } from '../Button/Button';
import { Stack } from '../Stack/Stack';
import { Banner } from './Banner';

/**
 * A message that stays until it no longer applies: a failure, a warning, a result to check. For a
 * passing confirmation use a toast.
 *
 * **Keyboard:** it takes no focus; its action and Dismiss are tab stops.
 */
const meta = {
  title: 'Primitives/Banner',
  component: Banner,
  args: {
    tone: 'caution',
    title: 'Texts are running low',
    children: '940 of 1,000 texts are used this month.',
  },
} satisfies Meta<typeof Banner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack>
      {TONES.map((tone) => (
        <Banner key={tone} tone={tone}>
          This banner is {tone}.
        </Banner>
      ))}
      <Banner
        {...args}
        onDismiss={fn()}
        action={
          <Button size="sm" variant="outline" tone="caution">
            See usage
          </Button>
        }
      />
    </Stack>
  ),
};

export const Dismiss: Story = {
  args: { tone: 'critical', title: undefined, children: 'Failed to load orders', onDismiss: fn() },
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('Failed to load orders');
    await userEvent.click(canvas.getByRole('button', { name: 'Dismiss' }));
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  },
};
