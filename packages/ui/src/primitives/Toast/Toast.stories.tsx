import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { TONES } from '../../theme/tones';
import { Button } from '../Button/Button';
import { Inline } from '../Inline/Inline';
import { Toast } from './Toast';
import { useToast } from './ToastProvider';

/**
 * Confirms that something happened, then leaves. Call `useToast()` under a `ToastProvider`, or
 * render `Toast` when the message must leave with its screen. Anything that needs an answer belongs
 * in a `Banner`.
 *
 * **Keyboard:** F8 moves to the toasts and pauses them; Escape dismisses.
 */
const meta = {
  title: 'Primitives/Toast',
  component: Toast,
  parameters: { docs: { story: { inline: false, height: '14rem' } } },
  args: {
    isOpen: true,
    onOpenChange: fn(),
    title: 'Success!',
    description: 'Promotion redeemed successfully!',
    duration: Infinity,
  },
} satisfies Meta<typeof Toast>;

export default meta;
type Story = StoryObj<typeof meta>;

const findToasts = async () => within(await screen.findByRole('region'));

export const Playground: Story = {};

function ToneButtons() {
  const toast = useToast();
  return (
    <Inline>
      {TONES.map((tone) => (
        <Button
          key={tone}
          variant="soft"
          tone={tone}
          onPress={() => toast({ tone, title: `This toast is ${tone}`, duration: Infinity })}
        >
          {tone}
        </Button>
      ))}
    </Inline>
  );
}

/** The three newest stay in view. */
export const Variants: Story = {
  render: () => <ToneButtons />,
  play: async ({ canvas, userEvent }) => {
    for (const name of TONES) await userEvent.click(canvas.getByRole('button', { name }));
    const toasts = await findToasts();
    await expect(toasts.getAllByText(/^This toast/).map((title) => title.textContent)).toEqual([
      'This toast is positive',
      'This toast is caution',
      'This toast is critical',
    ]);
  },
};

export const WithAction: Story = {
  args: {
    title: 'Store deactivated',
    description: undefined,
    action: { label: 'Undo', onPress: fn() },
  },
  play: async ({ args, userEvent }) => {
    await userEvent.click(await (await findToasts()).findByRole('button', { name: 'Undo' }));
    await expect(args.action?.onPress).toHaveBeenCalledOnce();
    await expect(args.onOpenChange).toHaveBeenCalledWith(false);
  },
};

export const LeavesByItself: Story = {
  args: { duration: 50 },
  play: async ({ args }) => {
    await waitFor(() => expect(args.onOpenChange).toHaveBeenCalledWith(false));
  },
};
