import type { DemoSignIn } from '@regulars/domain/contract';
import type { LoginPage } from '@regulars/domain/session';
import { LayoutDashboard, ReceiptText, Tablet, type LucideIcon } from 'lucide-react';

interface LoginPageText {
  title: string;
  subtitle: string;
  /** Beside the form: what signing in here leads to. */
  pitch: string;
  /** How the other two pages link to this one. */
  link: { label: string; description: string; icon: LucideIcon };
  roles: readonly DemoSignIn['role'][];
}

export const LOGIN_PAGES: Record<LoginPage, LoginPageText> = {
  store: {
    title: 'Welcome Back',
    subtitle: 'Sign in to your account',
    pitch: 'Sign in as the owner, and this screen becomes your check-in kiosk.',
    link: { label: 'Store Dashboard Login', description: 'Check-in kiosk', icon: Tablet },
    roles: ['store_owner'],
  },
  dashboard: {
    title: 'Management Portal',
    subtitle: 'For store owners and platform administrators',
    pitch: 'Set the rewards, follow the numbers, and see who keeps coming back.',
    link: {
      label: 'Admin Dashboard Login',
      description: 'Owners and admins',
      icon: LayoutDashboard,
    },
    roles: ['store_owner', 'platform_admin'],
  },
  cashier: {
    title: 'Cashier Login',
    subtitle: 'Sign in to open the till',
    pitch: 'Award points in a few keystrokes, and see rewards the moment they are claimed.',
    link: { label: 'Cashier Login', description: 'The till', icon: ReceiptText },
    roles: ['cashier'],
  },
};
