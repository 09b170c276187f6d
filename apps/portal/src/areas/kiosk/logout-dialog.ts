export { LogoutDialog as default } from '@regulars/ui/kiosk';
