import { defineMessages } from '../define-messages';

export const kioskRegistrationMessages = defineMessages('kioskRegistration', {
  title: 'Complete Your Registration',
  subtitle: 'Your name and number are all we need.',
  name: 'Full Name',
  phone: 'Phone Number',
  birthday: 'Birthday',
  exit: 'Exit',
  register: 'Register',
});
