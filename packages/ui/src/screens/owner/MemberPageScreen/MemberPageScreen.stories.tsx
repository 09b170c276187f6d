import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { storefront } from '../../../fixtures/member';
import { accepts, failed, loading, ready } from '../../../fixtures/outcomes';
import { LONG_STORE } from '../../../fixtures/owner';
import { inOwnerLayout } from '../../../fixtures/owner-layout';
import { scan } from '../../../fixtures/scan';
import { OWNER_PATHS } from '../owner-paths';
import { MemberPageScreen } from './MemberPageScreen';

const page = {
  store: storefront,
  address: 'https://rewards.example/m/juniper',
  choices: { language: 'en', confirmRedemptionsAbove: null },
} as const;

/** The poster that leads to the members' own page, the logo, and the program's language. */
const meta = {
  title: 'Screens/Owner/Member page',
  component: MemberPageScreen,
  decorators: [inOwnerLayout(OWNER_PATHS.memberPage)],
  args: {
    page: ready(page),
    actions: { onLogoChange: accepts(), onSave: accepts() },
    onPrint: fn(),
    onRetry: fn(),
  },
} satisfies Meta<typeof MemberPageScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await expect(await scan(canvas.getByRole('img', { name: /^QR code/ }))).toBe(page.address);
    await userEvent.type(canvas.getByLabelText(/^Ask for a texted code/), '200');
    await userEvent.click(canvas.getByRole('button', { name: 'Save Settings' }));
    await expect(args.actions?.onSave).toHaveBeenCalledWith({
      language: 'en',
      confirmRedemptionsAbove: 200,
    });
  },
};
export const Loading: Story = { args: { page: loading } };
export const Failed: Story = { args: { page: failed() } };
export const OffAndNarrow: Story = {
  args: {
    page: ready({ ...page, store: { ...storefront, name: LONG_STORE, isOpen: false } }),
    actions: undefined,
  },
  globals: { viewport: { value: 'phone' } },
};
