import { defineMessages } from '../define-messages';
import { points } from './wording/points';

export const kioskEntryMessages = defineMessages('kioskEntry', {
  title: 'Join Our Loyalty Program',
  subtitle: 'Start Earning Rewards Today',
  earnRate: ({ rate }: { rate: number }, format) => `Earn ${points(rate, format)} per $1`,
  unknownRate: 'Every visit counts',
  phone: 'Phone Number',
  checkIn: 'Check In',
  logout: 'Logout',
  logoutTitle: 'Confirm Logout',
  logoutQuestion:
    "Are you sure you want to logout? Customers can't check in here until the owner signs in again.",
});
