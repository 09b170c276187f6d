import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Card } from '../../primitives/Card/Card';
import { Stack } from '../../primitives/Stack/Stack';
import { Loaded } from './Loaded';

const BALANCE = 'Maya Okafor has 340 points.';

/**
 * Renders each state of a `Loadable`, so that no screen forgets one. It adds no element of its own:
 * put it in a `Page` or a `Stack`.
 */
const meta = {
  title: 'Patterns/Loaded',
  component: Loaded<string>,
  render: (args) => (
    <Stack>
      <Loaded {...args} />
    </Stack>
  ),
  args: {
    value: { status: 'ready', data: BALANCE },
    onRetry: fn(),
    children: (text) => <Card>{text}</Card>,
  },
} satisfies Meta<typeof Loaded<string>>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Loading: Story = {
  args: { value: { status: 'loading' } },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('status')).toHaveTextContent('Loading...');
  },
};

export const Failed: Story = {
  args: { value: { status: 'failed', message: 'Network Error' } },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('Network Error');
  },
};

export const RefreshFailed: Story = {
  args: { value: { status: 'ready', data: BALANCE, refreshError: 'Network Error' } },
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByText(BALANCE)).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Try Again' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};
