import { defineMessages } from '../define-messages';

export const colorFieldMessages = defineMessages('colorField', {
  openPicker: 'Open the color picker',
});
