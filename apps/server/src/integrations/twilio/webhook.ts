import { createHmac, timingSafeEqual } from 'node:crypto';

interface SignedCall {
  /** The public address that Twilio called, with its query string. */
  url: string;
  form: URLSearchParams;
  signature: string;
}

export function isSignedByTwilio(authToken: string, { url, form, signature }: SignedCall): boolean {
  const fields = [...new Set(form.keys())]
    .sort()
    .flatMap((name) => [...new Set(form.getAll(name))].sort().map((value) => name + value))
    .join('');
  const given = Buffer.from(signature, 'base64');
  return spellingsOf(url).some((spelling) => {
    const expected = createHmac('sha1', authToken).update(`${spelling}${fields}`).digest();
    return given.length === expected.length && timingSafeEqual(given, expected);
  });
}

/** Twilio is inconsistent about signing the port. */
function spellingsOf(url: string): string[] {
  const { protocol, hostname, port, pathname, search } = new URL(url);
  const hosts = [hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
  return hosts.map((host) => `${protocol}//${host}${pathname}${search}`);
}

/** The answer to an inbound text: a reply, or silence. */
export function twiml(reply?: string): string {
  if (reply === undefined) return '<Response/>';
  const escaped = reply.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<Response><Message>${escaped}</Message></Response>`;
}
