export const AUTH_PATHS = {
  forgotPassword: '/auth/forgot-password',
  pair: '/auth/pair',
  demoMail: '/auth/demo-mail',
} as const;
