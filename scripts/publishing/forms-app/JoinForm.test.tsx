import { PointsBalance } from '@regulars/ui';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { JoinForm } from './JoinForm';

test('a field that is left counts as touched', async () => {
  render(<JoinForm onJoin={vi.fn()} />);
  for (let stop = 0; stop < 4; stop++) await userEvent.tab();
  const alerts = await screen.findAllByRole('alert');
  expect(alerts.map((alert) => alert.textContent)).toEqual(['Choose a size', 'Agree to the terms']);
});

test('the first field in error takes the focus, and only good answers are sent', async () => {
  const onJoin = vi.fn();
  render(<JoinForm onJoin={onJoin} />);
  const join = () => userEvent.click(screen.getByRole('button', { name: 'Join' }));
  await userEvent.click(screen.getByRole('combobox'));
  await userEvent.click(screen.getByRole('option', { name: 'Large' }));
  await userEvent.type(screen.getByLabelText('Cups'), '5');

  await join();
  expect(document.activeElement).toBe(screen.getByDisplayValue('15'));
  await userEvent.keyboard('{End}{Backspace}');
  await join();
  expect(document.activeElement).toBe(screen.getByRole('checkbox'));
  await userEvent.keyboard(' ');
  await join();
  expect(onJoin.mock.calls).toEqual([[{ size: 'large', cups: 1, agrees: true }]]);
});

test('a balance shows at once', () => {
  render(<PointsBalance points={1250} />);
  expect(screen.getByRole('status').textContent).toContain('1,250');
});
