import * as z from 'zod/mini';
import { id, instant, plainDate } from '../fields/answers';
import { oneOf, requiredText } from '../fields/requests';
import { IMPORT_FIELDS } from './columns';
import { DATE_ORDERS } from './dates';
import { DECIMAL_MARKS } from './numbers';

const MAX_FILE_NAME_LENGTH = 255;

const column = (option: string): z.ZodMiniOptional<z.ZodMiniString<string>> =>
  z.optional(requiredText(option));

/** Each column is a heading, a position from 1, or "none". What is left out is guessed. */
export const importOptionsSchema = z.object({
  phoneColumn: column('phoneColumn'),
  nameColumn: column('nameColumn'),
  firstNameColumn: column('firstNameColumn'),
  lastNameColumn: column('lastNameColumn'),
  pointsColumn: column('pointsColumn'),
  birthdayColumn: column('birthdayColumn'),
  lastVisitColumn: column('lastVisitColumn'),
  dateOrder: z.optional(oneOf('dateOrder', DATE_ORDERS)),
  decimalMark: z.optional(oneOf('decimalMark', DECIMAL_MARKS)),
});

export const fileNameField = requiredText('fileName', MAX_FILE_NAME_LENGTH);

const rowNoteSchema = z.object({ row: z.number(), reason: z.string() });

const importReportSchema = z.object({
  imported: z.number(),
  /** Rows whose phone number the store already knows. Those members are not changed. */
  skipped: z.number(),
  rejected: z.array(rowNoteSchema),
  /** Imported rows of which a value was left out. */
  warnings: z.array(rowNoteSchema),
  /** The sum of the imported balances. */
  points: z.number(),
});

export const importResultSchema = z.extend(importReportSchema, {
  /** Null for a dry run. */
  importId: z.nullable(id),
});

export const importPreviewSchema = z.object({
  columns: z.array(z.object({ heading: z.string(), example: z.string() })),
  /** Each field's place in `columns`. */
  mapping: z.partialRecord(z.enum(IMPORT_FIELDS), z.number()),
  questions: z.array(z.object({ option: z.keyof(importOptionsSchema), message: z.string() })),
  /** The dry run; null while a question is open. */
  report: z.nullable(importReportSchema),
  /** The first members that would be imported. */
  sample: z.array(
    z.object({
      row: z.number(),
      name: z.string(),
      phone: z.string(),
      points: z.number(),
      birthday: z.nullable(plainDate),
    }),
  ),
});

const IMPORT_STATUSES = ['running', 'finished', 'interrupted', 'undoing', 'undone'] as const;

export const importRecordSchema = z.object({
  id,
  fileName: z.nullable(z.string()),
  status: z.enum(IMPORT_STATUSES),
  /** Rows below the headings. It is done when imported, skipped and rejected add up to this. */
  rows: z.number(),
  imported: z.number(),
  skipped: z.number(),
  rejected: z.number(),
  points: z.number(),
  /** Members that an undo has removed. */
  removed: z.number(),
  startedBy: z.string(),
  createdAt: instant,
});

export type ImportOptions = z.output<typeof importOptionsSchema>;
export type RowNote = z.output<typeof rowNoteSchema>;
export type ImportReport = z.output<typeof importReportSchema>;
export type ImportResult = z.output<typeof importResultSchema>;
export type ImportPreview = z.output<typeof importPreviewSchema>;
export type ImportRecord = z.output<typeof importRecordSchema>;
export type ImportStatus = ImportRecord['status'];
