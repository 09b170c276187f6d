import {
  type ImportOptions,
  type ImportPreview,
  type ImportReport,
  type ImportResult,
  type Sheet,
  textAt,
} from '@regulars/domain/imports';
import { localDate } from '@regulars/domain/time';
import { type ImportScope, inBatches, READ_BATCH_SIZE } from './batches';
import { enroll, sumPoints, withoutKnownPhones } from './enrollment-service';
import { ambiguousFile } from './errors';
import { type Candidate, type FileReading, readFile } from './read-file';

export interface ImportRequest extends ImportOptions {
  dryRun?: boolean;
  fileName?: string;
}

const SAMPLE_SIZE = 3;
const EXAMPLE_ROWS = 100;
const MAX_SHOWN_LENGTH = 40;

function read(
  { services, store }: ImportScope,
  file: Buffer,
  options: ImportOptions,
): Promise<FileReading> {
  return readFile(file, options, localDate(services.clock.now(), store.timezone));
}

async function findNewMembers(
  { services, store, actor }: ImportScope,
  candidates: Candidate[],
): Promise<Candidate[]> {
  const batches: Candidate[][] = [];
  for await (const batch of inBatches(candidates, READ_BATCH_SIZE)) {
    batches.push(
      await services.database.inStore(store, actor, (tx) => withoutKnownPhones(tx, batch)),
    );
  }
  return batches.flat();
}

function toReport({ candidates, rejected }: FileReading, added: Candidate[]): ImportReport {
  return {
    imported: added.length,
    skipped: candidates.length - added.length,
    rejected,
    warnings: added.flatMap(({ row, warnings }) => warnings.map((reason) => ({ row, reason }))),
    points: sumPoints(added),
  };
}

export async function importFile(
  scope: ImportScope,
  file: Buffer,
  { dryRun, fileName, ...options }: ImportRequest = {},
): Promise<ImportResult> {
  const reading = await read(scope, file, options);
  const [question] = reading.layout.questions;
  if (question) throw ambiguousFile(question);
  const { importId, added } = dryRun
    ? { importId: null, added: await findNewMembers(scope, reading.candidates) }
    : await enroll(scope, reading, fileName ?? null);
  return { importId, ...toReport(reading, added) };
}

function describeColumns({ headings, rows }: Sheet): ImportPreview['columns'] {
  const top = rows.slice(0, EXAMPLE_ROWS);
  return headings.map((heading, column) => {
    const filled = top.find((row) => textAt(row, column) !== '');
    return {
      heading: heading.slice(0, MAX_SHOWN_LENGTH),
      example: filled ? textAt(filled, column).slice(0, MAX_SHOWN_LENGTH) : '',
    };
  });
}

/** A dry run that shows its working, and asks its questions instead of refusing. */
export async function previewFile(
  scope: ImportScope,
  file: Buffer,
  options: ImportOptions,
): Promise<ImportPreview> {
  const reading = await read(scope, file, options);
  const { mapping, questions } = reading.layout;
  const added = await findNewMembers(scope, reading.candidates);
  return {
    columns: describeColumns(reading.sheet),
    mapping,
    questions,
    report: questions.length > 0 ? null : toReport(reading, added),
    sample: added.slice(0, SAMPLE_SIZE),
  };
}
