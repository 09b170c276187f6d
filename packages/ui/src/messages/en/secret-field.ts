import { defineMessages } from '../define-messages';

export const secretFieldMessages = defineMessages('secretField', {
  show: ({ label }: { label: string }) => `Show ${label}`,
  hide: ({ label }: { label: string }) => `Hide ${label}`,
  copy: ({ label }: { label: string }) => `Copy ${label}`,
});
