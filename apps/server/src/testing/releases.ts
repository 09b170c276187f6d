import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

/** Each has a folder in `releases`, made by `npm run release:record` and never changed. */
export const FORMAT_VERSIONS = ['1'];

export const RELEASE_SECRET = 'a secret for recorded releases and nothing else';

/** A read, or a write with an idempotency key: either must get the same answer again. */
export interface Exchange {
  method: string;
  url: string;
  headers: Record<string, string>;
  payload?: string;
  answer: unknown;
}

export interface Recording {
  recordedAt: string;
  exchanges: Exchange[];
}

export function releaseFile(version: string, name: string): string {
  return fileURLToPath(new URL(`../../releases/${version}/${name}`, import.meta.url));
}

export function readReleaseFile(version: string, name: string): string {
  return gunzipSync(readFileSync(releaseFile(version, name))).toString();
}
