import type { ImportOptions, ImportPreview, ImportResult } from '@regulars/domain/imports';

export interface ReviewStep {
  name: 'review';
  fileName: string;
  /** What the owner has chosen. The rest is guessed. */
  options: ImportOptions;
  preview: ImportPreview;
  /** True while `preview` still describes earlier options. */
  isChecking: boolean;
  /** Why the last check or import failed. */
  error?: string;
}

/** Where the owner is, from choosing a file to its result. */
export type ImportStep =
  | { name: 'choose'; error?: string }
  | { name: 'reading'; fileName: string }
  | ReviewStep
  | { name: 'importing'; fileName: string }
  | { name: 'done'; fileName: string; result: ImportResult };
