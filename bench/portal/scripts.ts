import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../scripts/lib/run';
import { CHUNKS_FILE, type ChunkModules } from '../../tooling/record-chunks';

export interface Script {
  kilobytes: number;
  /** The source files that put code into it. */
  modules: string[];
}

/** The size and contents of the script that the server sends from `address`. */
export function describeScript(address: string): Script {
  const modules = (JSON.parse(readFileSync(CHUNKS_FILE, 'utf8')) as ChunkModules)[address];
  if (!modules)
    throw new Error(
      `${address} is not from the last build. Delete apps/server/dist and run again.`,
    );
  const code = readFileSync(path.join(ROOT, 'apps/server/dist/portal', address));
  return { kilobytes: gzipSync(code, { level: 9 }).length / 1000, modules };
}
