import { defineMessages } from '../../define-messages';

export const authDeadEndMessages = defineMessages('authDeadEnd', {
  accessDenied: 'Access Denied',
  accessDeniedDescription:
    "You don't have permission to access this page. Please contact your administrator if you believe this is an error.",
  goBack: 'Go Back',
  thisPageStoppedWorking: 'This Page Stopped Working',
  crashDescription: 'Everything that was already saved is safe. Reloading usually puts it right.',
  backToStart: 'Back to Start',
  reload: 'Reload',
  notFoundTitle: 'Oops! Page Not Found',
  notFoundDescription:
    'There is nothing at this address. The link may be old, or have a typo in it.',
});
