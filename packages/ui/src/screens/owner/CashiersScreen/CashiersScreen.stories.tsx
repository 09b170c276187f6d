import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { cashierReport as report, cashiers, LONG_PERSON } from '../../../fixtures/owner';
import { inOwnerLayout } from '../../../fixtures/owner-layout';
import { accepts, failed, loading, ready, refuses } from '../../../fixtures/outcomes';
import { OWNER_PATHS } from '../owner-paths';
import { CashiersScreen } from './CashiersScreen';

/** The people at the till, their totals, and the awards worth a second look. */
const meta = {
  title: 'Screens/Owner/Cashiers',
  component: CashiersScreen,
  decorators: [inOwnerLayout(OWNER_PATHS.cashiers)],
  args: {
    team: ready({ cashiers, report }),
    period: '30d',
    onPeriodChange: fn(),
    tillAddress: 'https://juniper.example/auth/cashier',
    onRetry: fn(),
    onCreate: accepts(),
    onEdit: accepts(),
    onResetPassword: accepts(),
    onActiveChange: accepts(),
  },
} satisfies Meta<typeof CashiersScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

const choosing =
  (item: string, title: string): Story['play'] =>
  async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Actions for Rosa Lindqvist' }));
    await userEvent.click(await screen.findByRole('menuitem', { name: item }));
    await expect(await screen.findByRole('heading', { name: title })).toBeInTheDocument();
  };

export const Ready: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('row', { name: /rosa@/ })).toHaveTextContent(
      '2 flags655$7,921.10$12.09$112.00',
    );
  },
};

export const Loading: Story = { args: { team: loading } };

export const Empty: Story = { args: { team: ready({ cashiers: [], report }) } };

export const Failed: Story = { args: { team: failed() } };

export const LongContent: Story = {
  args: {
    team: ready({
      cashiers: cashiers.map((cashier) => ({
        ...cashier,
        name: LONG_PERSON,
        email: 'maximiliana.wolfeschlegelsteinhausen@harbor-street.example',
      })),
      report: { ...report, totals: [], flags: [] },
    }),
  },
};

export const Narrow: Story = { globals: { viewport: { value: 'phone' } } };

export const Add: Story = {
  args: { onCreate: refuses({ email: 'An account with this email already exists' }) },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Add Cashier' }));
    const dialog = within(await screen.findByRole('dialog'));
    await userEvent.type(dialog.getByLabelText(/^Name/), 'Dev');
    await userEvent.type(dialog.getByLabelText(/^Email/), 'dev@juniper.example');
    await userEvent.type(dialog.getByLabelText(/^Password/), 'oat flat white');
    await userEvent.click(dialog.getByRole('button', { name: 'Create Cashier' }));
    await expect(args.onCreate).toHaveBeenCalledWith({
      name: 'Dev',
      email: 'dev@juniper.example',
      password: 'oat flat white',
    });
    await expect(
      await dialog.findByText('An account with this email already exists'),
    ).toBeVisible();
  },
};

export const Edit: Story = { play: choosing('Edit', 'Edit Cashier') };

export const ResetPassword: Story = { play: choosing('Reset Password', 'Reset Password') };

export const Deactivate: Story = { play: choosing('Deactivate', 'Deactivate Rosa Lindqvist?') };
