// Also run without the set-up entry.
import { Dialog } from '@regulars/ui';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';

test('a dialog opens and closes', async () => {
  const onOpenChange = vi.fn();
  render(
    <Dialog isOpen onOpenChange={onOpenChange} title="Terms">
      Be kind.
    </Dialog>,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Close dialog' }));
  expect(onOpenChange).toHaveBeenCalledWith(false);
});
