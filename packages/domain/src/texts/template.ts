import { firstName, isPlaceholderName } from '../customers/name';

const MAX_TEMPLATE_LENGTH = 1000;

const PLACEHOLDERS = ['{name}', '{points}'] as const;

const PLACEHOLDER = /\{\s*(\w+)\s*\}/g;
const OPT_OUT_NOTICE = 'Reply STOP to end.';
const MAX_FIRST_NAME_LENGTH = 30;

export interface TextAddressee {
  name: string;
  points: number;
}

/** Why this cannot be sent, or `undefined` when it can. */
export function templateProblem(template: string): string | undefined {
  if (template.trim() === '') return 'Write a message to send.';
  if (template.length > MAX_TEMPLATE_LENGTH) {
    return `Keep the message to ${MAX_TEMPLATE_LENGTH.toLocaleString('en-US')} characters or fewer.`;
  }
  const unknown = [...template.matchAll(PLACEHOLDER)].find(
    ([, key = '']) => !PLACEHOLDERS.some((known) => known === `{${key.toLowerCase()}}`),
  );
  return unknown && `${unknown[0]} is not a placeholder. Use ${PLACEHOLDERS.join(' or ')}.`;
}

/** The text as it arrives. Carriers expect each one to name its sender and say how to stop. */
export function composeText(template: string, storeName: string, to: TextAddressee): string {
  const values = new Map([
    ['name', greetingName(to.name)],
    ['points', to.points.toLocaleString('en-US')],
  ]);
  const message = template
    .trim()
    .replace(PLACEHOLDER, (match, key: string) => values.get(key.toLowerCase()) ?? match);
  const sender = template.toLowerCase().includes(storeName.toLowerCase()) ? '' : `${storeName}: `;
  const notice = /\b(?:[Rr]eply|[Tt]e?xt) STOP\b/.test(template) ? '' : `\n${OPT_OUT_NOTICE}`;
  return `${sender}${message}${notice}`;
}

function greetingName(name: string): string {
  const first = isPlaceholderName(name) ? '' : firstName(name);
  return Array.from(first).slice(0, MAX_FIRST_NAME_LENGTH).join('') || 'there';
}

export function helpText(sender: string): string {
  return `${sender}: rewards and offers by text. For help, ask at the counter. Msg & data rates may apply. ${OPT_OUT_NOTICE}`;
}

export function optOutConfirmation(sender: string): string {
  return `${sender}: you will get no more texts. Reply START to join again.`;
}
