// Messages hold functions, which a server component can hand to the provider only by reference.
'use client';

import type { Messages } from '../en';
import { kioskJoining } from './kiosk-joining';
import { kioskLegal } from './kiosk-legal';
import { kioskVisit } from './kiosk-visit';
import { loyalty } from './loyalty';
import { member } from './member';
import { patterns } from './patterns';
import { primitives } from './primitives';
import { refusals } from './refusals';

/** US Spanish, for `locale="es-US"`. It is machine-written, and no translator has reviewed it. */
export const messages: Messages = {
  ...primitives,
  ...patterns,
  ...loyalty,
  ...kioskJoining,
  ...kioskLegal,
  ...kioskVisit,
  ...member,
  ...refusals,
};
