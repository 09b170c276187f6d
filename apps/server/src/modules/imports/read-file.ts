import {
  createRowReader,
  type ImportedMember,
  type ImportOptions,
  type Layout,
  layOut,
  type RowNote,
  type Sheet,
} from '@regulars/domain/imports';
import type { PlainDate } from '@regulars/domain/time';
import { inBatches, READ_BATCH_SIZE } from './batches';
import { readSheet } from './read-sheet';

export type Candidate = ImportedMember & { warnings: string[] };

export interface FileReading {
  sheet: Sheet;
  layout: Layout;
  /** Both are empty while the layout has a question. */
  candidates: Candidate[];
  rejected: RowNote[];
}

/** All that can be told from the file alone. A dry run and a real one both start from this. */
export async function readFile(
  file: Buffer,
  options: ImportOptions,
  today: PlainDate,
): Promise<FileReading> {
  const sheet = await readSheet(file);
  const layout = layOut(sheet, options, today);
  const reading: FileReading = { sheet, layout, candidates: [], rejected: [] };
  if (layout.questions.length > 0) return reading;

  const readRow = createRowReader(sheet, layout, today);
  for await (const batch of inBatches(sheet.rows, READ_BATCH_SIZE)) {
    for (const row of batch) {
      const read = readRow(row);
      if ('reason' in read) reading.rejected.push({ row: row.row, reason: read.reason });
      else reading.candidates.push({ ...read.member, warnings: read.warnings });
    }
  }
  return reading;
}
