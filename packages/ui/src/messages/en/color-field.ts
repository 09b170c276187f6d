import { defineMessages } from '../define-messages';

export const colorFieldMessages = defineMessages('colorField', {
  openPicker: 'Open the color picker',
  unreadable: 'Enter a color such as #1d4ed8',
});
