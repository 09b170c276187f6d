import { hash, verify } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';

let decoyHash: Promise<string> | undefined;

/** Argon2id at the library's defaults: 19 MiB, two passes. Slow, so call it outside transactions. */
export function hashPassword(password: string): Promise<string> {
  return hash(password);
}

/** Takes as long without an account as with one, so timing does not tell which emails exist. */
export async function isRightPassword(
  password: string,
  passwordHash: string | undefined,
): Promise<boolean> {
  return verify(passwordHash ?? (await (decoyHash ??= hash(randomUUID()))), password);
}
