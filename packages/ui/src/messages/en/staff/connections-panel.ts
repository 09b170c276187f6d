import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';

export const connectionsPanelMessages = defineMessages('connectionsPanel', {
  notConnected: 'Not connected',
  needsSetup: 'Needs setup',
  notTriedYet: 'Not tried yet',
  working: 'Working',
  notWorking: 'Not working',
  never: 'never',
  lastSuccess: ({ detail }: { detail: string }) => `Last success: ${detail}`,
  lastError: ({ ago, message }: { ago: string; message: string }) =>
    `. Last error, ${ago}: ${message}`,
  testConnectionTo: ({ name }: { name: string }) => `Test Connection to ${name}`,
  testConnection: 'Test Connection',
  testPassed: ({ name }: { name: string }) => `${name} answered. The connection works.`,
  lastErrorTitle: ({ ago }: { ago: string }) => `Last error, ${ago}`,
  getRepliesInstantly: 'Get replies instantly',
  repliesHint:
    'Replies are fetched twice a minute. For no delay, add a HighLevel workflow with the trigger Customer Replied and a webhook to this address.',
  webhookAddress: 'Webhook Address',
  copyWebhookAddress: 'Copy webhook address',
  header: ({ header }: { header: string }) => `Header ${header}`,
  connections: 'Connections',
});

export type ConnectionsPanelTexts = Texts<typeof connectionsPanelMessages>;
