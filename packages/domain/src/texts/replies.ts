export type ReplyIntent = 'stop' | 'start' | 'help' | 'other';

const KEYWORDS: Record<Exclude<ReplyIntent, 'other'>, readonly string[]> = {
  stop: ['stop', 'stopall', 'unsubscribe', 'cancel', 'end', 'quit', 'revoke', 'optout'],
  start: ['start', 'unstop', 'yes'],
  help: ['help', 'info'],
};

/** US rules count any wording that a reasonable reader would take as a request to stop. */
const STOP_PHRASES = [
  /\b(unsub(scribe)?|opt (me )?out|wrong number|leave me alone|(remove|take|delete) (me|my number) (from|off)|(remove|delete|lose) my number|(cancel|end|revoke) my (subscription|consent))\b/,
  /\b(stop|quit|cancel|end|no more|dont|do not|never) (\w+ ){0,3}(text|txt|messag|msg|sms|contact|send)/,
  /^((please|pls|plz|just|stop|quit|cancel|end|revoke) )*(stop|quit|cancel|end|revoke|remove( me)?)( (it|this|that|now|please|pls|thanks|thank you))*$/,
  /\b(i (want|need|would like)|id like) (you |this |these |it )?to (stop|quit)( (it|this|now|please))*$/,
  /\b(i (said|told you to)|make (it|this|these|them)|(can|could|would|will) you( please)?) stop( (it|this|now|please))*$/,
  /^((please|pls|plz|just) )*stop (?!(by|in|over|at|round|around)\b)/,
];

function toWords(reply: string): string {
  return reply
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function replyIntent(reply: string): ReplyIntent {
  const words = toWords(reply);
  const keyword = words.replaceAll(' ', '');
  if (KEYWORDS.start.includes(keyword)) return 'start';
  if (KEYWORDS.help.includes(keyword)) return 'help';
  const isStop = KEYWORDS.stop.includes(keyword) || STOP_PHRASES.some((one) => one.test(words));
  return isStop ? 'stop' : 'other';
}

/** Providers confirm a bare keyword themselves; any other wording is ours to confirm. */
export function isBareStopKeyword(reply: string): boolean {
  return KEYWORDS.stop.includes(reply.trim().toLowerCase());
}
