import type { Module } from '../../platform/module';

export {
  carryOptOut,
  grantConsent,
  hasConsent,
  hashPhone,
  optBackIn,
  optOut,
  releasePhone,
  wasPhoneUsed,
  withdrawConsent,
  type ConsentEvidence,
} from './consent-service';
export {
  customerNotFound,
  isPresent,
  present,
  type CustomerRow,
  type LockedCustomer,
  type PresentCustomer,
} from './customer';
export { lockByIds, lockByPhone, lockOutOfOrder, lockWithReferrer } from './lock-queries';
export { changePhone, checkBirthday, newCustomerRow, type Profile } from './profile-service';
export {
  findCustomer,
  forgetMergedNames,
  insertCustomer,
  listAccountIds,
  listFriendIds,
  moveFriends,
  removeCustomers,
  setImportedDetails,
  updateCustomer,
} from './queries';
export { isFoundBy, matching } from './search-queries';
export type { CustomersTable } from './tables';

export const customers: Module = {};
