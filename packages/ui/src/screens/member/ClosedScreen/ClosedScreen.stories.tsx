import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { storefront } from '../../../fixtures/member';
import { testedAt } from '../../../fixtures/viewport';
import { ClosedScreen } from './ClosedScreen';

/** Why a member's page cannot be shown. */
const meta = {
  title: 'Screens/Member/Closed',
  component: ClosedScreen,
  globals: testedAt('phone'),
  args: { reason: 'off', onLanguageChange: fn(), onRetry: fn() },
} satisfies Meta<typeof ClosedScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Off: Story = { args: { store: storefront } };
export const Missing: Story = { args: { reason: 'missing' } };
export const Failed: Story = { args: { reason: 'failed' } };
