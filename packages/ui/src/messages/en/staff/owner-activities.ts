import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';
import { points } from '../wording/points';

export const ownerActivitiesMessages = defineMessages('ownerActivities', {
  totalsStale: 'These totals may be out of date.',
  pending: 'Pending',
  waitingAtTheCounter: 'Waiting at the counter',
  completed: 'Completed',
  handedOverNote: ({ cancelledRedemptions }: { cancelledRedemptions: number }, format) =>
    `Rewards handed over; ${format.number(cancelledRedemptions)} cancelled`,
  totalRedemptions: 'Total Redemptions',
  plusPromotions: ({ totalRedemptions }: { totalRedemptions: number }, format) =>
    `Plus ${format.count(totalRedemptions, { one: 'promotion', other: 'promotions' })}`,
  pointsRedeemed: 'Points Redeemed',
  spentOnRewards: 'Spent on rewards',
  all: 'All',
  redeemed: 'Redeemed',
  cancelled: 'Cancelled',
  search: 'Search',
  searchPlaceholder: 'Customer, phone or reward',
  from: 'From',
  to: 'To',
  chooseALaterDay: 'Choose a later day',
  status: 'Status',
  redemptionSummary: ({ title, name }: { title: string; name: string }) => `${title} for ${name}`,
  deletesPromotion: ({ name }: { name: string }) =>
    `No points move, and ${name} can use this promotion again.`,
  deletesPending: ({ name, pointsText }: { name: string; pointsText: string }) =>
    `It is cancelled first, so ${name} gets ${pointsText} back.`,
  deletesCancelled: 'Its points were already returned, so none move.',
  deletesHandedOver: ({ name, pointsText }: { name: string; pointsText: string }) =>
    `It was handed over, so ${name} does not get ${pointsText} back. To return them, cancel it instead.`,
  deleteRedemption: 'Delete Redemption',
  deleteRedemptionDescription: ({ summary }: { summary: string }) =>
    `Delete ${summary}? This cannot be undone.`,
  delete: 'Delete',
  deleting: 'Deleting...',
  handedOver: 'Handed over',
  redeemedDescription: 'Settled, and can be earned again',
  pointsReturned: 'Points returned',
  getsPointsBack: ({ name, moved }: { name: string; moved: number }, format) =>
    `${name} gets ${points(moved, format)} back.`,
  paysPointsAgain: ({ name, moved }: { name: string; moved: number }, format) =>
    `${name} pays ${points(moved, format)} again.`,
  noPointsMove: 'No points move.',
  failedToUpdateRedemption: 'Failed to update redemption',
  updateRedemption: 'Update Redemption',
  update: 'Update',
  updating: 'Updating...',
  orderIdOptional: 'Order ID (Optional)',
  listUnavailable: 'The list is unavailable right now.',
  noRedemptionsMatch: 'No redemptions match',
  clearFilters: 'Clear Filters',
  noRedemptionsYet: 'No redemptions yet',
  noRedemptionsYetDescription:
    'They appear here the moment a customer asks for a reward at the kiosk.',
  manageRewards: 'Manage Rewards',
  redemptionDetails: 'Redemption Details',
  close: 'Close',
  customer: 'Customer',
  phone: 'Phone',
  reward: 'Reward',
  promotion: 'Promotion',
  value: 'Value',
  pointsUsed: 'Points Used',
  date: 'Date',
  category: 'Category',
  orderId: 'Order ID',
  description: 'Description',
  redemptions: 'Redemptions',
  statusLegend:
    'Completed means handed over. Overnight it turns to Redeemed, and the customer can have that reward again. A promotion or a once-only reward stays Completed.',
  complete: 'Complete',
  cancel: 'Cancel',
  actionsFor: ({ summary }: { summary: string }) => `Actions for ${summary}`,
  viewDetails: 'View Details',
  edit: 'Edit',
  failedToUpdateStatus: 'Failed to update status',
  deletePromotionFailed: 'Failed to delete promotion redemption',
  failedToDeleteRedemption: 'Failed to delete redemption',
  activitiesManagement: 'Activities Management',
  yourStore: 'your store',
  activitiesManagementDescription: ({ storeName }: { storeName: string }) =>
    `View and manage customer reward redemptions for ${storeName}`,
  autoRefresh: 'Auto-refresh',
  refresh: 'Refresh',
  redemptionGone:
    'It has left this list: someone changed or deleted it, or newer ones moved it to the next page.',
  statusFact: 'The status',
});

export type OwnerActivitiesTexts = Texts<typeof ownerActivitiesMessages>;
