import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';

export const adminPartsMessages = defineMessages('adminParts', {
  deactivateStore: 'Deactivate Store',
  activateStore: 'Activate Store',
  active: 'Active',
  inactive: 'Inactive',
  nothingNeedsAttention: 'Nothing needs attention',
  notSet: 'Not set',
  referralProgram: 'Referral Program',
  enabled: 'Enabled',
  disabled: 'Disabled',
  referralPoints: 'Referral Points',
  purchaseReferralPercentage: 'Purchase Referral Percentage',
  created: 'Created',
  updated: 'Updated',
  createdOn: ({ date }: { date: string }) => `Created ${date}`,
  name: 'Name',
  email: 'Email',
  password: 'Password',
  passwordHint: ({ length }: { length: number }) => `Use ${length} or more characters.`,
  copy: ({ label }: { label: string }) => `Copy ${label}`,
  inactiveStore: ({ subdomain }: { subdomain: string }) => `${subdomain} (inactive)`,
  storeSearchLabel: 'Search by name or subdomain',
  loadingStores: 'Loading stores...',
  noStoresFound: 'No stores found',
  tryAgain: 'Try Again',
  couldNotOpen: ({ name }: { name: string }) => `Could not open ${name}`,
  viewAsOwner: 'View as Owner',
  thingsNeedAttention: ({ count }: { count: number }, format) =>
    `${format.count(count, { one: 'thing needs', other: 'things need' })} attention`,
});

export type AdminPartsTexts = Texts<typeof adminPartsMessages>;
