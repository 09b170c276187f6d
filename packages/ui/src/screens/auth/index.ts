export {
  AccessDeniedScreen,
  type AccessDeniedScreenProps,
} from './AccessDeniedScreen/AccessDeniedScreen';
export { CrashScreen, type CrashScreenProps } from './CrashScreen/CrashScreen';
export { LoginScreen, type LoginScreenProps } from './LoginScreen/LoginScreen';
export { NotFoundScreen, type NotFoundScreenProps } from './NotFoundScreen/NotFoundScreen';
export { DemoMailScreen, type DemoMailScreenProps } from './DemoMailScreen/DemoMailScreen';
export {
  ForgotPasswordScreen,
  type ForgotPasswordScreenProps,
} from './ForgotPasswordScreen/ForgotPasswordScreen';
export { PairKioskScreen, type PairKioskScreenProps } from './PairKioskScreen/PairKioskScreen';
export {
  SetPasswordScreen,
  type SetPasswordScreenProps,
} from './SetPasswordScreen/SetPasswordScreen';
