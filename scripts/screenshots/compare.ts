import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';

export interface Change {
  file: string;
  kind: 'changed' | 'added' | 'removed';
}

export const picturesIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.png')) : [];

function padded(picture: PNG, width: number, height: number): Buffer {
  const canvas = new PNG({ width, height });
  PNG.bitblt(picture, canvas, 0, 0, picture.width, picture.height);
  return canvas.data;
}

/** A picture with the differing pixels marked, or undefined when the two look the same. */
function difference(beforeFile: Buffer, afterFile: Buffer): Buffer | undefined {
  if (beforeFile.equals(afterFile)) return undefined;
  const [before, after] = [PNG.sync.read(beforeFile), PNG.sync.read(afterFile)];
  const width = Math.max(before.width, after.width);
  const height = Math.max(before.height, after.height);
  const marked = new PNG({ width, height });
  // The default threshold would pass a change from one pale surface to another.
  const count = pixelmatch(
    padded(before, width, height),
    padded(after, width, height),
    marked.data,
    width,
    height,
    { threshold: 0.02 },
  );
  const isResized = before.width !== after.width || before.height !== after.height;
  return count > 0 || isResized ? PNG.sync.write(marked) : undefined;
}

/** Compares `current` with `baseline` under `folder`, and fills `difference` beside them. */
export function compare(folder: string): Change[] {
  const read = (set: string, file: string): Buffer => readFileSync(path.join(folder, set, file));
  const baseline = new Set(picturesIn(path.join(folder, 'baseline')));
  const current = new Set(picturesIn(path.join(folder, 'current')));
  mkdirSync(path.join(folder, 'difference'), { recursive: true });

  return [...new Set([...baseline, ...current])].sort().flatMap((file): Change[] => {
    if (!baseline.has(file)) return [{ file, kind: 'added' }];
    if (!current.has(file)) return [{ file, kind: 'removed' }];
    const marked = difference(read('baseline', file), read('current', file));
    if (!marked) return [];
    writeFileSync(path.join(folder, 'difference', file), marked);
    return [{ file, kind: 'changed' }];
  });
}
