import * as z from 'zod/mini';
import { oneOf } from '../fields/requests';

/** `all` is every location that the caller may enter. Default `this`. */
export const locationsField = z.optional(oneOf('Locations', ['this', 'all']));
