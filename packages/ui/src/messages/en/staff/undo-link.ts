import { defineMessages } from '../../define-messages';

export const undoLinkMessages = defineMessages('undoLink', {
  undo: ({ subject }: { subject: string }) => `Undo ${subject}`,
  undoLabel: 'Undo',
});
