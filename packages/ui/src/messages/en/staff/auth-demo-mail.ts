import { defineMessages } from '../../define-messages';

export const authDemoMailMessages = defineMessages('authDemoMail', {
  openTheLink: 'Open the link',
  demoMailbox: 'Demo Mailbox',
  headline: 'The demo sends no email. It shows it here.',
  description: 'Invitations and password links, as your team would get them.',
  noMailYet: 'No mail yet',
  noMailYetDescription: 'Invite someone under Team, or ask for a password link.',
  sentTo: ({ to, time }: { to: string; time: string }) => `To ${to}, ${time}`,
  backToSignIn: 'Back to sign-in',
});
