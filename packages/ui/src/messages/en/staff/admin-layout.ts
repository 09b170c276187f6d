import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';

export const adminLayoutMessages = defineMessages('adminLayout', {
  dashboard: 'Dashboard',
  owners: 'Owners',
  platformAdmins: 'Platform Admins',
  stores: 'Stores',
  groups: 'Groups',
  storeHealth: 'Store Health',
  auditLog: 'Audit Log',
  systemHealth: 'System Health',
  managementPortal: 'Management Portal',
  logoutQuestion:
    'Are you sure you want to logout? You will be redirected to the admin login page and all your session data will be cleared.',
});

export type AdminLayoutTexts = Texts<typeof adminLayoutMessages>;
