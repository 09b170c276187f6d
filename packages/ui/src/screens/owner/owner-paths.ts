export const OWNER_PATHS = {
  dashboard: '/owner/dashboard',
  rewards: '/owner/rewards',
  promotions: '/owner/promotions',
  activities: '/owner/activities',
  sms: '/owner/sms',
  customers: '/owner/manage-customers',
  cashiers: '/owner/cashier',
  team: '/owner/team',
  program: '/owner/program',
  statements: '/owner/statements',
  profile: '/owner/profile',
} as const;
