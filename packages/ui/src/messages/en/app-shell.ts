import { defineMessages } from '../define-messages';

export const appShellMessages = defineMessages('appShell', {
  skipToContent: 'Skip to content',
  navigation: 'Main',
  openMenu: 'Open menu',
  expand: 'Expand Sidebar',
  collapse: 'Collapse Sidebar',
  logout: 'Logout',
  logoutTitle: 'Confirm Logout',
});
