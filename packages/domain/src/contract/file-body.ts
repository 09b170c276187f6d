import * as z from 'zod/mini';

/** A browser's `File`, which this package has no type for. */
export interface BlobLike {
  arrayBuffer(): Promise<ArrayBuffer>;
}

export const fileBody = z.custom<BlobLike | Uint8Array | string>();
