/** Make one per intent, and keep it across that intent's retries. */
export function newIdempotencyKey(): string {
  // randomUUID exists only on HTTPS, and a shop's own network often has none.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
