export {
  LOGIN_REFUSED,
  loginFailureMessage,
  loginOutcome,
  type LoginOutcome,
} from './login-outcome';
export {
  guardRedirect,
  homePath,
  LOGIN_PATHS,
  rootRedirect,
  UNAUTHORIZED_PATH,
  type LoginPage,
  type Role,
  type RouteGuard,
  type SessionFlags,
} from './navigation';
