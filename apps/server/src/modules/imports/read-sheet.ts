import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  FILE_TOO_LARGE,
  HEADING_SEARCH_ROWS,
  headingScore,
  MAX_IMPORT_BYTES,
  MAX_IMPORT_COLUMNS,
  MAX_IMPORT_ROWS,
  toSheet,
  type Sheet,
  type SheetRow,
} from '@regulars/domain/imports';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { tooLarge } from '../../platform/errors';
import { decodeText } from './decode-text';
import { unreadableFile } from './errors';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_HINT = /^"?sep=(.)"?[,;\t]*(?:\r\n|\n|\r)/i;
const SAMPLE_LENGTH = 16 * 1024;
const CHUNK_BYTES = 8 * 1024;
const MAX_ROW_LENGTH = 64 * 1024;
/** Room for an empty line or two between members. */
const MAX_LINES = 3 * MAX_IMPORT_ROWS;

const TOO_MANY_ROWS = `The file has more than ${MAX_IMPORT_ROWS.toLocaleString('en-US')} rows. Split it and import each part.`;

const LENIENT: Options = {
  record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  ignore_last_delimiters: MAX_IMPORT_COLUMNS + 1,
  max_record_size: MAX_ROW_LENGTH,
};

/** The separator that reveals most headings, or else most cells. */
function findSeparator(text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const rows = parseAtOnce(text.slice(0, SAMPLE_LENGTH), {
      ...LENIENT,
      delimiter,
      skip_empty_lines: true,
      skip_records_with_error: true,
      to: HEADING_SEARCH_ROWS,
    });
    const headings = Math.max(0, ...rows.map((cells) => (cells[1] ? headingScore(cells) : 0)));
    return headings * SAMPLE_LENGTH + rows.flat().length;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Spreadsheets can pad a file with a million rows of bare separators. */
function withoutPadding(text: string, separator: string): string {
  const padding = ` \r\n\u001a${separator}`;
  let end = text.length;
  while (end > 0 && padding.includes(text.charAt(end - 1))) end -= 1;
  const restOfLine = /^.*/.exec(text.slice(end))?.[0] ?? '';
  return text.slice(0, end) + restOfLine.replace('\u001a', '');
}

async function* inChunks(text: string): AsyncGenerator<Buffer> {
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await nextTurn();
  }
}

async function parseFilledRows(text: string, delimiter: string): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  let row = 0;
  const collect = (cells: string[]): null => {
    row += 1;
    if (cells[MAX_IMPORT_COLUMNS]?.replaceAll(delimiter, '').trim()) {
      throw unreadableFile(`Row ${row} has more than ${MAX_IMPORT_COLUMNS} columns.`);
    }
    if (cells.some((cell) => cell.trim() !== '')) rows.push({ row, cells });
    if (row > MAX_LINES || rows.length > MAX_IMPORT_ROWS + HEADING_SEARCH_ROWS) {
      throw tooLarge(TOO_MANY_ROWS);
    }
    return null;
  };
  try {
    await pipeline(inChunks(text), parse({ ...LENIENT, delimiter, on_record: collect }).resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadableFile(
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? `Row ${row + 1} opens a quotation mark that is never closed.`
        : `Row ${row + 1} is too long to read. It may open a quotation mark that is never closed.`,
    );
  }
  return rows;
}

/** Reads a CSV file however it was saved, a little at a time so that other requests get a turn. */
export async function readSheet(file: Buffer): Promise<Sheet> {
  if (file.length > MAX_IMPORT_BYTES) throw tooLarge(FILE_TOO_LARGE);
  const decoded = decodeText(file);
  const text = decoded.replace(SEPARATOR_HINT, '');
  const separator = SEPARATOR_HINT.exec(decoded)?.[1] ?? findSeparator(text);
  const rows = await parseFilledRows(withoutPadding(text, separator), separator);
  if (rows.length === 0) throw unreadableFile('The file is empty.');
  const sheet = toSheet(rows);
  if (sheet.rows.length > MAX_IMPORT_ROWS) throw tooLarge(TOO_MANY_ROWS);
  return sheet;
}
