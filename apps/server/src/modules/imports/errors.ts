import { DATE_ORDERS, DECIMAL_MARKS, type ImportQuestion } from '@regulars/domain/imports';
import { badRequest, type HttpError } from '../../platform/errors';

export function unreadableFile(message: string): HttpError {
  return badRequest(message, { code: 'unreadable_file' });
}

const ANSWERS: Partial<Record<ImportQuestion['option'], readonly string[]>> = {
  dateOrder: DATE_ORDERS,
  decimalMark: DECIMAL_MARKS,
};

/** Names the option that settles the question, and what it may be set to. */
export function ambiguousFile({ option, message }: ImportQuestion): HttpError {
  const answers = ANSWERS[option]?.join(' or ') ?? "the column's heading, its position or none";
  return badRequest(`${message} Set ${option} to ${answers}.`, {
    code: 'ambiguous_file',
    field: option,
  });
}
