import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';

export const ownerCustomersMessages = defineMessages('ownerCustomers', {
  noVisitsYet: 'No visits yet',
  daysAgo: ({ days }: { days: number }) => `${days} days ago`,
  yesterday: 'Yesterday',
  today: 'Today',
  birthday: 'Birthday',
  pointsExpire: 'Points expire',
  customer: 'Customer',
  lastVisit: 'Last visit',
  joined: 'Joined',
  points: 'Points',
  all: 'All',
  lapsed: 'Lapsed',
  birthdayThisMonth: 'Birthday this month',
  expiringSoon: 'Expiring soon',
  lapsedMeaning: ({ days }: { days: number }) => `with no visit in ${days} days`,
  birthdayMeaning: 'with a birthday this month',
  expiringMeaning: ({ days }: { days: number }) => `with points that expire within ${days} days`,
  customerCount: ({ total }: { total: number }, format) =>
    format.count(total, { one: 'customer', other: 'customers' }),
  noCustomersMatch: 'No customers match',
  noCustomersMatchDescription: 'Try the start of a name, a phone number or its last four digits.',
  showEveryone: 'Show everyone',
  noCustomersYet: 'No customers yet',
  noCustomersYetDescription:
    'People appear here when they join at your kiosk. Coming from another program? Bring your members and their points along.',
  importACsvFile: 'Import a CSV file',
  manageCustomers: 'Manage Customers',
  manageCustomersDescription: 'Look up a member and put things right.',
  export: 'Export',
  import: 'Import',
  theExportFailed: 'The export failed',
  searchCustomers: 'Search customers',
  searchCustomersPlaceholder: 'Name, phone or last four digits',
  show: 'Show',
  customers: 'Customers',
  matching: ({ term }: { term: string }) => `matching “${term}”`,
});

export type OwnerCustomersTexts = Texts<typeof ownerCustomersMessages>;
