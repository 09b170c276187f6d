import { type DestinationStream, type Logger, pino } from 'pino';
import { errorCode } from './errors';

export type Log = Logger;

const PHONE_NUMBER = /(?<![\w-])(\+|%2B)?1?[ .-]?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}(?![\w-])/g;

const withoutPhoneNumbers = (text: string): string => text.replace(PHONE_NUMBER, ' [phone]');

/** Only these parts of an error are logged: a database error's others quote the row's values. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: withoutPhoneNumbers(String(error)) };
  return {
    type: error.name,
    code: errorCode(error),
    message: withoutPhoneNumbers(error.message),
    stack: withoutPhoneNumbers(error.stack ?? ''),
  };
}

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
