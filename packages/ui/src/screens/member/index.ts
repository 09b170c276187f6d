export type { SentCode } from '../../loyalty/TextedCode/CodeNotes';
export { useRefusals, type RefusalTexts } from '../../loyalty/use-refusals';
export { CardScreen, type CardScreenProps } from './CardScreen/CardScreen';
export { ClosedScreen, type ClosedScreenProps } from './ClosedScreen/ClosedScreen';
export type { MemberScreenProps } from './MemberFrame/MemberFrame';
export {
  SignInScreen,
  type MemberEntry,
  type SignInScreenProps,
} from './SignInScreen/SignInScreen';
