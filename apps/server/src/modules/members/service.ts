export {
  type ConsentEvidence,
  grantConsent,
  hasConsent,
  hashPhone,
  optBackIn,
  optOut,
  releasePhone,
} from './consent-service';
export { checkBirthday, checkInCustomer, newMemberRow, register } from './joining-service';
export { mergeMembers } from './merge-service';
export { changePhone, type PresentMember, readMember, toCustomer } from './profile-service';
export { updateMember } from './queries';
