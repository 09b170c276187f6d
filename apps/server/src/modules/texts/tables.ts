import type {
  AutomationKind,
  Campaign,
  ReplyIntent,
  TextProvider,
  TextStatus,
} from '@regulars/domain/texts';
import type { Generated } from 'kysely';

/** Released clients know no fourth automation, so the reward notice has calls of its own. */
export type AutomaticText = AutomationKind | 'reward_notice';

/** Who was drawn for a campaign with a hold-out. Both groups are measured from when it was due. */
export interface CampaignTrialsTable {
  campaignId: string;
  storeId: string;
  textedIds: string[];
  heldOutIds: string[];
  startsAt: Date;
}

export interface TextCampaignsTable {
  id: Generated<string>;
  position: Generated<number>;
  storeId: string;
  audience: Campaign['audience'] | AutomaticText;
  template: string;
  spanishTemplate: string | null;
  /** Recipients whose texts are counted against `usageMonth`, but not yet written to the outbox. */
  unqueuedIds: Generated<string[]>;
  usageMonth: string | null;
  createdAt: Date;
}

/** Texts in both directions. A campaign's text gets its phone and body when it is sent. */
export interface TextMessagesTable {
  id: Generated<string>;
  position: Generated<number>;
  storeId: string;
  /** Null for a customer's reply and for our answer to it. */
  campaignId: string | null;
  customerId: string | null;
  phone: string | null;
  body: string | null;
  status: TextStatus;
  detail: string | null;
  intent: ReplyIntent | null;
  /** What an automatic text is about, such as `birthday 2026`. Each is texted once. */
  occasion: string | null;
  provider: TextProvider | null;
  providerId: string | null;
  /** The month whose limit it counts against. */
  usageMonth: string | null;
  /** A reply that may be a request to stop, until the owner has read it. */
  isUnclear: Generated<boolean>;
  isUnreachable: Generated<boolean>;
  dueAt: Date | null;
  sentAt: Date | null;
  /** When to ask a provider without callbacks how the delivery went. */
  checkAt: Date | null;
  createdAt: Date;
}

export interface TextAutomationsTable {
  storeId: string;
  kind: AutomaticText;
  isEnabled: boolean;
  template: string;
  spanishTemplate: string | null;
  problem: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    textCampaigns: TextCampaignsTable;
    campaignTrials: CampaignTrialsTable;
    textMessages: TextMessagesTable;
    textUsage: { storeId: string; month: string; used: number };
    textAutomations: TextAutomationsTable;
  }
}
