import * as z from 'zod/mini';
import { instant } from '../fields/answers';

export const PAIRING_MINUTES = 10;

export const pairingCodeSchema = z.object({
  id: z.string(),
  code: z.string(),
  name: z.string(),
  expiresAt: instant,
});

export type PairingCode = z.output<typeof pairingCodeSchema>;
