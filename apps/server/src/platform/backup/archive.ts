import { createReadStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod/mini';
import { syncPath } from '../database/embedded/durability';
import { errorMessage, OperatorError } from '../errors';

// A backup is gzipped lines of JSON: a header, batches of rows as PostgreSQL's own text, an end.

const headerSchema = z.object({
  kind: z.literal('regulars-backup'),
  version: z.string(),
  createdAt: z.string(),
  secretCheck: z.string(),
  /** Checksums by name. */
  migrations: z.record(z.string(), z.string()),
  sequences: z.record(z.string(), z.string()),
});

const batchSchema = z.object({
  kind: z.literal('rows'),
  table: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.nullable(z.string()))),
});

const entrySchema = z.discriminatedUnion('kind', [
  headerSchema,
  batchSchema,
  z.object({ kind: z.literal('end'), rowCount: z.number() }),
]);

export type Header = z.output<typeof headerSchema>;
export type Batch = z.output<typeof batchSchema>;
type Entry = z.output<typeof entrySchema>;

/** The file appears only once it is whole and on disk. Returns the number of rows. */
export async function writeArchive(
  file: string,
  header: Header,
  batches: AsyncIterable<Batch>,
): Promise<number> {
  let rowCount = 0;
  const line = (entry: Entry): string => `${JSON.stringify(entry)}\n`;
  async function* lines(): AsyncGenerator<string> {
    yield line(header);
    for await (const batch of batches) {
      rowCount += batch.rows.length;
      yield line(batch);
    }
    yield line({ kind: 'end', rowCount });
  }

  const draft = `${file}.${process.pid}.partial`;
  try {
    // Opened first: a stream left to open it could create the draft after it had been cleared away.
    const handle = await open(draft, 'w', 0o600);
    await pipeline(lines, createGzip(), handle.createWriteStream());
    syncPath(draft);
    await rename(draft, file);
    syncPath(dirname(file));
    return rowCount;
  } catch (error) {
    await rm(draft, { force: true });
    throw new OperatorError(`The backup to ${file} failed: ${errorMessage(error)}`);
  }
}

async function* readEntries(file: string): AsyncGenerator<Entry> {
  const text = createGunzip();
  const bytes = createReadStream(file).on('error', (error) => text.destroy(error));
  try {
    for await (const line of createInterface({ input: bytes.pipe(text), crlfDelay: Infinity })) {
      const entry = entrySchema.safeParse(JSON.parse(line));
      if (!entry.success) throw new Error('it holds something else');
      yield entry.data;
    }
  } catch (error) {
    throw unreadable(file, errorMessage(error));
  } finally {
    bytes.destroy();
    // Left running after an early exit, it would meet a cut-off file's end with nobody listening.
    text.destroy();
  }
}

function unreadable(file: string, reason: string): OperatorError {
  return new OperatorError(`${file} is not a whole Regulars backup: ${reason}.`);
}

export async function readHeader(file: string): Promise<Header> {
  for await (const entry of readEntries(file)) {
    if (entry.kind === 'regulars-backup') return entry;
    break;
  }
  throw unreadable(file, 'it has no header');
}

/** Throws at the end if the file was cut short or altered. */
export async function* readBatches(file: string): AsyncGenerator<Batch> {
  let rowCount = 0;
  let expected: number | undefined;
  for await (const entry of readEntries(file)) {
    if (entry.kind === 'end') expected = entry.rowCount;
    if (entry.kind !== 'rows') continue;
    rowCount += entry.rows.length;
    yield entry;
  }
  if (expected !== rowCount) throw unreadable(file, 'rows are missing');
}
