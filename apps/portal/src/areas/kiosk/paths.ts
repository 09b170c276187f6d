export const KIOSK_PATHS = {
  entry: '/customer/entry',
  checkIn: '/customer/check-in',
  dashboard: '/customer/dashboard',
} as const;
