export { chooseColumns } from './choose-columns';
export { importOptionsSchema, KNOWN_MEMBER_CHOICES } from './import-record';
export { updateKnownMember, type KnownMember, type MemberUpdate } from './known-members';
export { isPhoneCell, repeatsHeadings } from './sheet';
export { createSpellingFilter } from './spellings';
export { describeUnusedColumns } from './unused-columns';
export { placeholderName } from '../customers/name';
