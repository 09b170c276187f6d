export const OWNER_PATHS = {
  dashboard: '/owner/dashboard',
  rewards: '/owner/rewards',
  promotions: '/owner/promotions',
  activities: '/owner/activities',
  sms: '/owner/sms',
  customers: '/owner/manage-customers',
  cashiers: '/owner/cashier',
  statements: '/owner/statements',
  profile: '/owner/profile',
} as const;
