import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Plugin } from 'vite';

export const CHUNKS_FILE = path.resolve(import.meta.dirname, '../.cache/portal-chunks.json');

/** The source files that put code into each script, by the script's address. */
export type ChunkModules = Record<string, string[]>;

/** Notes what went into each script, so that the benchmark can tell whose code a page fetched. */
export function recordChunks({ isAdding }: { isAdding: boolean }): Plugin {
  return {
    name: 'record-chunks',
    // A build for another server is not the one that ours sends.
    apply: () => !process.env.VITE_API_URL,
    async writeBundle(_options, bundle) {
      const record = isAdding
        ? (JSON.parse(await readFile(CHUNKS_FILE, 'utf8')) as ChunkModules)
        : {};
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const { modules } = file;
        record[`/${file.fileName}`] = Object.keys(modules).filter(
          (id) => modules[id]?.renderedLength,
        );
      }
      await mkdir(path.dirname(CHUNKS_FILE), { recursive: true });
      await writeFile(CHUNKS_FILE, JSON.stringify(record));
    },
  };
}
