export { type Entry, openImportedAccounts } from './entry-queries';
export { expiryCutoff, isOverdue, lastDayOf } from './expiry-clock';
export { expireBeforeChange, expirePoints, expireStorePoints } from './expiry-service';
export { listEntriesForOwner, listOwnEntries } from './history-service';
export { type Earning, pointsStillOwed } from './lapse-service';
export { lockBuyerAndReferrer, lockHolder, lockMemberByPhone, lockMembers } from './lock-service';
export { customerNotFound, isPresent, type LockedMember, type Member, present } from './member';
export { countVisit, post, postInBulk, type Posting } from './posting-service';
