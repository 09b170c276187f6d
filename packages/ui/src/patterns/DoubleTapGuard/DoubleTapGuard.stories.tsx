import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Button } from '../../primitives/Button/Button';
import { Inline } from '../../primitives/Inline/Inline';
import { DoubleTapGuard } from './DoubleTapGuard';

/**
 * A finger that taps twice must not press whatever took the first control's place. Mount one guard
 * beside your routes and it covers every screen.
 *
 * It notices a control that leaves the page, so give a button that changes its meaning a new `key`.
 * For rows that move up, see Steady rows.
 */
const meta = {
  title: 'Patterns/DoubleTapGuard',
  component: DoubleTapGuard,
  parameters: { layout: 'padded' },
  render: function Visit() {
    const [isDone, setIsDone] = useState(false);
    const [cups, setCups] = useState(0);
    return (
      <Inline justify="between">
        <Button key={String(isDone)} onPress={() => setIsDone(!isDone)}>
          {isDone ? 'Logout' : 'Done'}
        </Button>
        <Button variant="outline" onPress={() => setCups(cups + 1)}>
          Cups: {cups}
        </Button>
        <DoubleTapGuard />
      </Inline>
    );
  },
} satisfies Meta<typeof DoubleTapGuard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas, userEvent }) => {
    async function tap(name: string | RegExp): Promise<() => Element | null> {
      const target = canvas.getByRole('button', { name });
      const { left, top } = target.getBoundingClientRect();
      const coords = { clientX: left + 20, clientY: top + 20 };
      await userEvent.pointer({ keys: '[MouseLeft]', target, coords });
      return () => document.elementFromPoint(coords.clientX, coords.clientY);
    }

    const underCups = await tap(/Cups/);
    await expect(underCups()).toHaveTextContent('Cups: 1');

    const underDone = await tap('Done');
    await waitFor(() => expect(underDone()).toHaveAttribute('aria-hidden', 'true'));
    await waitFor(() => expect(underDone()).toHaveTextContent('Logout'));
  },
};
