/**
 * From the ground up. A module imports only the `index.ts` of modules on lower floors, and writes
 * only the tables that are listed with it. The linter holds both.
 */
export const FLOORS: Record<string, string[]>[] = [
  {
    system: ['idempotencyKeys', 'jobs'],
    accounts: ['accounts', 'sessions', 'loginThrottles', 'passwordLinks', 'pairingCodes'],
    'api-keys': ['apiKeys'],
  },
  { stores: ['programs', 'stores', 'storeGroups', 'storeGroupMembers'] },
  { customers: ['customers', 'phoneRecords'], codes: ['phoneCodes'], logos: ['logos'] },
  // A balance, and the clock that lets it lapse, are columns of `customers` that only the ledger sets.
  { ledger: ['ledgerEntries', 'lapseClaims', 'visits', 'customers'] },
  {
    offers: ['rewards', 'promotions', 'redemptions', 'gifts', 'giftRules'],
    connections: ['connections', 'registerGrants'],
  },
  { orders: ['orders', 'refunds', 'referralBonuses', 'checkouts'] },
  {
    membership: [],
    wallets: ['walletPasses', 'walletDevices'],
    texts: [
      'textCampaigns',
      'textMessages',
      'textUsage',
      'textAutomations',
      'campaignTrials',
      'highlevelContacts',
    ],
    registers: ['registerSales', 'registerSaleOrders', 'registerDiscounts'],
    sales: ['externalRecords'],
    webhooks: ['webhooks', 'webhookDeliveries'],
  },
  {
    'customer-management': [],
    imports: ['imports', 'importChanges', 'runningAttempts'],
  },
  { 'store-management': [], member: ['memberSessions'] },
  { reports: [], earning: [], oversight: [] },
];
