import { badRequest, type HttpError } from '../../platform/errors';

export function unreadableFile(message: string): HttpError {
  return badRequest(message, { code: 'unreadable_file' });
}
