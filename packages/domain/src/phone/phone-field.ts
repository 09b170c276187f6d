import * as z from 'zod/mini';
import { normalizePhone, PHONE_INVALID, PHONE_REQUIRED } from './phone';

const MAX_SPELLING_LENGTH = 40;

/** A phone in a request. Handlers receive it as "+12025550101". */
export const phoneField = z.string(PHONE_REQUIRED).check(
  z.trim(),
  z.minLength(1, { error: PHONE_REQUIRED, abort: true }),
  z.maxLength(MAX_SPELLING_LENGTH, { error: PHONE_INVALID, abort: true }),
  z.refine((input) => normalizePhone(input) !== undefined, PHONE_INVALID),
  z.overwrite((input) => normalizePhone(input) ?? input),
);
