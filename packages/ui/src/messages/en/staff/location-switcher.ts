import { defineMessages } from '../../define-messages';

export const locationSwitcherMessages = defineMessages('locationSwitcher', {
  location: 'Location',
  inactive: ({ name }: { name: string }) => `${name} (inactive)`,
});
