import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, screen, waitFor, within } from 'storybook/test';
import { testedAt } from '../../fixtures/viewport';
import * as styles from './Counter.css';
import { Kiosk } from './Kiosk';
import { Till } from './Till';
import { useShop } from './use-shop';

function Counter(): ReactNode {
  const shop = useShop();
  return (
    <div className={styles.devices}>
      <div className={styles.device}>
        <Kiosk shop={shop} />
      </div>
      <section aria-label="Till" className={styles.device}>
        <Till shop={shop} />
      </section>
    </div>
  );
}

/** A kiosk and a till: join with any number, check out, award the points, redeem and hand over. */
const meta = {
  title: 'Journeys/At the counter',
  component: Counter,
  globals: testedAt('desktop'),
} satisfies Meta<typeof Counter>;

export default meta;
type Story = StoryObj<typeof meta>;

export const TryIt: Story = {};

export const Played: Story = {
  play: async ({ canvas, userEvent }) => {
    const press = async (name: string | RegExp, role = 'button') =>
      userEvent.click(await screen.findByRole(role, { name }));
    const dialogCloses = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    const balance = () => canvas.getByRole('status', { name: 'Available Points' });

    await userEvent.type(await canvas.findByLabelText('Phone Number'), '2025550142');
    await press('Check In');
    await userEvent.type(await canvas.findByLabelText('Your Name *'), 'Ann Lee');
    await press('Save');
    await waitFor(() => expect(balance()).toHaveTextContent('25'));

    await press('Checkout');
    await press('Enter Amount');
    await userEvent.type(await screen.findByLabelText('Purchase Amount ($)'), '40');
    await press('Award Points');
    await dialogCloses();
    await expect(balance()).toHaveTextContent('105');

    await press('View Rewards');
    await press('Drip coffee');
    await press('Confirm Redemption');
    await dialogCloses();
    await waitFor(() => expect(balance()).toHaveTextContent('45'));

    await press('Confirm Drip coffee for Ann Lee');
    const till = within(canvas.getByRole('region', { name: 'Till' }));
    await expect((await till.findAllByText('REDEEMED'))[0]).toBeVisible();
  },
};
