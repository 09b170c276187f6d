import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, spyOn, waitFor } from 'storybook/test';
import { Button } from '../../primitives/Button/Button';
import { Celebration } from './Celebration';

function Example() {
  const [round, setRound] = useState(0);
  return (
    <div style={{ position: 'relative', display: 'grid', placeItems: 'center', height: '28rem' }}>
      <Button onPress={() => setRound(round + 1)}>Celebrate again</Button>
      <Celebration key={round} />
    </div>
  );
}

/**
 * Confetti for a moment that has earned it. It is decoration: say what happened in text as well.
 * The Lottie player is downloaded the first time it plays.
 */
const meta = {
  title: 'Patterns/Celebration',
  component: Celebration,
  render: () => <Example />,
} satisfies Meta<typeof Celebration>;

export default meta;
type Story = StoryObj<typeof meta>;

const preferReducedMotion = (isReduced: boolean) => () => {
  const answer = matchMedia(isReduced ? 'all' : 'not all');
  const spy = spyOn(window, 'matchMedia').mockReturnValue(answer);
  return () => spy.mockRestore();
};

const pieces = () => document.querySelectorAll('[data-celebration] svg path[class]');

export const Playground: Story = {};

export const Plays: Story = {
  tags: ['!autodocs'],
  // Moving pieces cannot be compared between runs.
  parameters: { chromatic: { disableSnapshot: true } },
  beforeEach: preferReducedMotion(false),
  play: async () => {
    await waitFor(() => expect(pieces()).toHaveLength(12));
    const colors = new Set([...pieces()].map((piece) => getComputedStyle(piece).fill));
    await expect(colors.size).toBe(5);
  },
};

export const ReducedMotion: Story = {
  tags: ['!autodocs'],
  beforeEach: preferReducedMotion(true),
  play: async ({ canvas, userEvent }) => {
    await import('./ConfettiPlayer');
    await userEvent.click(canvas.getByRole('button'));
    await expect(document.querySelector('[data-celebration]')).toBeEmptyDOMElement();
  },
};
