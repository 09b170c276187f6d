import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, within } from 'storybook/test';
import { flatEarning, rehearsal, richEarning } from '../../../fixtures/earning';
import { kioskRewards } from '../../../fixtures/kiosk';
import {
  accepts,
  failed,
  loading,
  makes,
  NETWORK_ERROR,
  ready,
  refuses,
} from '../../../fixtures/outcomes';
import { inOwnerLayout } from '../../../fixtures/owner-layout';
import { OWNER_PATHS } from '../owner-paths';
import { EarningScreen } from './EarningScreen';

const program = { terms: flatEarning, rewards: kioskRewards, brandColor: null };

/** How members earn: from a recipe, said back in words, and rehearsed before it is saved. */
const meta = {
  title: 'Screens/Owner/Earning rules',
  component: EarningScreen,
  decorators: [inOwnerLayout(OWNER_PATHS.program)],
  args: { program: ready(program), onSave: accepts(), onRehearse: makes(rehearsal), onRetry: fn() },
} satisfies Meta<typeof EarningScreen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Members earn 2 points per $1.')).toBeVisible();
    await expect(canvas.getByRole('button', { name: 'Save Rules' })).toBeDisabled();
  },
};
export const Loading: Story = { args: { program: loading } };
export const Failed: Story = { args: { program: failed() } };
export const EveryRule: Story = { args: { program: ready({ ...program, terms: richEarning }) } };
export const Narrow: Story = { ...EveryRule, globals: { viewport: { value: 'phone' } } };

export const CoffeeCard: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: /Coffee card/ }));
    await expect(canvas.getByRole('img', { name: '7 of 9 stamps' })).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Rehearse' }));
    await expect(await canvas.findByText(/cost up to \$770.00, 2.0% of them/)).toBeVisible();
    await expect(canvas.getByText(/1,190 members could redeem a reward at once/)).toBeVisible();
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};

export const SavesOnlyWhatChanged: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: /Slow-day boost/ }));
    await userEvent.dblClick(canvas.getByRole('button', { name: 'Save Rules' }));
    await expect(args.onSave).toHaveBeenCalledTimes(1);
    await expect(args.onSave).toHaveBeenCalledWith({
      bonuses: [{ name: 'Double Tuesday', multiplier: 2, days: [2] }],
    });
  },
};

export const ForgetsARehearsalOfOtherRules: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Rehearse' }));
    await canvas.findByRole('table', { name: 'Rehearsal' });
    await userEvent.click(canvas.getByRole('button', { name: /Silver and Gold/ }));
    await expect(canvas.queryByRole('table', { name: 'Rehearsal' })).toBeNull();
  },
};

export const RehearsalFails: Story = {
  args: { onRehearse: refuses({ general: NETWORK_ERROR }) },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Rehearse' }));
    await expect(await canvas.findByText(NETWORK_ERROR)).toBeVisible();
  },
};

export const Contradiction: Story = {
  ...EveryRule,
  play: async ({ args, canvas, userEvent }) => {
    const gold = within(canvas.getByRole('group', { name: 'Tiers 2' }));
    await userEvent.tripleClick(gold.getByLabelText('Multiplier'));
    await userEvent.keyboard('1.2');
    await userEvent.click(canvas.getByRole('button', { name: 'Save Rules' }));
    await expect(
      await canvas.findByText('Gold takes more spend than Silver, but earns less'),
    ).toBeVisible();
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};
