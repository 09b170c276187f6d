import { setImmediate as nextTurn } from 'node:timers/promises';
import { MAX_WORKBOOK_MEGABYTES } from '@regulars/domain/imports';
import { Mutex } from 'async-mutex';
import { stringify } from 'csv-stringify/sync';
import { Unzip, UnzipInflate } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { HttpError, tooLarge } from '../../platform/errors';
import { SAVE_AS_CSV, unreadableFile } from './errors';

const MAX_UNPACKED_BYTES = MAX_WORKBOOK_MEGABYTES * 1024 * 1024;
const CHUNK_BYTES = 4096;

/** A workbook takes many times its size in memory, so only one is open at a time. */
const oneAtATime = new Mutex();

/** Counts what really comes out, since the sizes that a zip states may be false. */
async function checkUnpackedSize(file: Buffer): Promise<void> {
  let size = 0;
  const unzip = new Unzip((entry) => {
    entry.ondata = (error, bytes) => {
      if (error) throw error;
      size += bytes.length;
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < file.length; start += CHUNK_BYTES) {
    unzip.push(file.subarray(start, start + CHUNK_BYTES));
    if (size > MAX_UNPACKED_BYTES) {
      throw tooLarge(
        `This workbook unpacks to more than ${MAX_WORKBOOK_MEGABYTES} MB. ${SAVE_AS_CSV}`,
      );
    }
    await nextTurn();
  }
}

/** The first sheet that holds anything, as CSV. */
export function readWorkbook(file: Buffer): Promise<{ text: string; notes: string[] }> {
  return oneAtATime.runExclusive(async () => {
    try {
      await checkUnpackedSize(file);
      const [first, ...others] = (await readXlsxFile(file)).filter(({ data }) => data.length > 0);
      const unread = others.map(({ sheet }) => `"${sheet}"`).join(', ');
      return {
        text: stringify(first?.data ?? [], {
          cast: { date: (date) => date.toISOString().slice(0, 10), boolean: String },
        }),
        notes: unread ? [`Only the first sheet was read, and not ${unread}.`] : [],
      };
    } catch (error) {
      if (error instanceof HttpError) throw error;
      throw unreadableFile(
        `This is an Excel, Numbers or zip file, but not a readable .xlsx. ${SAVE_AS_CSV}`,
      );
    }
  });
}
