import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stateful } from '../../fixtures/Stateful';
import { Stepper } from './Stepper';

/**
 * Shows the way through a task of several steps. People can go back from it, but never skip ahead.
 */
const meta = {
  title: 'Primitives/Stepper',
  component: Stepper,
  render: (args) => <Stateful control={Stepper} args={args} />,
  args: {
    label: 'Import steps',
    steps: [
      { value: 'file', label: 'Choose a file' },
      { value: 'columns', label: 'Match columns' },
      { value: 'review', label: 'Review' },
      { value: 'done', label: 'Import' },
    ],
    value: 'review',
    onChange: fn(),
  },
} satisfies Meta<typeof Stepper>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Done Match columns' }));
    await expect(canvas.getByRole('listitem', { current: 'step' })).toHaveTextContent(
      'Match columns',
    );
    await expect(canvas.getAllByRole('button')).toHaveLength(1);
  },
};

export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };
