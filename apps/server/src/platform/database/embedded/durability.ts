import { type Extension, PGlite } from '@electric-sql/pglite';
import fs from 'node:fs';
import { errorMessage } from '../../errors';

interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
}

interface EmscriptenOptions {
  preRun: ((module: { NODEFS: NodeFileSystem }) => void)[];
}

/** PGlite starts with syncing off (`-F`), and its `fdatasync` does nothing. */
export const SYNCING_START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
];

export function syncPath(path: string): void {
  const isDirectory = fs.statSync(path).isDirectory();
  // Windows can neither sync a directory nor a file opened for reading.
  if (isDirectory && process.platform === 'win32') return;
  const descriptor = fs.openSync(path, isDirectory ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function addSync({ NODEFS }: { NODEFS: NodeFileSystem }): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    try {
      if (nfd === undefined) syncPath(NODEFS.realPath(node));
      else fs.fsyncSync(nfd);
      return 0;
    } catch (error) {
      // PGlite would swallow a throw and acknowledge the commit.
      console.error(`Stopping: the database could not be written to disk. ${errorMessage(error)}`);
      process.exit(1);
    }
  };
}

/** Gives PGlite's file system the `fsync` that it lacks. */
export const realSync: Extension = {
  name: 'real-sync',
  setup: (_database, options: EmscriptenOptions) =>
    Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, addSync] } }),
};
