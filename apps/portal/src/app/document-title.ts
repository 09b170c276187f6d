const TITLES = new Map([
  ['auth', 'Sign in'],
  ['customer', 'Check in'],
  ['sms', 'SMS'],
  ['cashier', 'Team'],
]);

/** Tells tabs, history entries and screen readers which page this is: "Store owners · Regulars". */
export function documentTitle(pathname: string): string {
  const [, area = '', page = ''] = pathname.split('/');
  const words =
    TITLES.get(area === 'auth' || area === 'customer' ? area : page) ?? page.replaceAll('-', ' ');
  return words ? `${words.charAt(0).toUpperCase()}${words.slice(1)} · Regulars` : 'Regulars';
}
