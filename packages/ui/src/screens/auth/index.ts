export {
  AccessDeniedScreen,
  type AccessDeniedScreenProps,
} from './AccessDeniedScreen/AccessDeniedScreen';
export { CrashScreen, type CrashScreenProps } from './CrashScreen/CrashScreen';
export { LoginScreen, type LoginScreenProps } from './LoginScreen/LoginScreen';
export { NotFoundScreen, type NotFoundScreenProps } from './NotFoundScreen/NotFoundScreen';
