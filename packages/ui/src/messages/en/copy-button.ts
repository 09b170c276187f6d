import { defineMessages } from '../define-messages';

export const copyButtonMessages = defineMessages('copyButton', {
  copied: 'Copied!',
});
