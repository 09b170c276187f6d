import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { ROOT } from './run';

const NOT_AN_INPUT =
  /^(node_modules|dist|e2e|fixtures|test-results|\..+)$|\.(test|stories)\.tsx?$|\.mdx?$/;

export interface Target {
  name: string;
  /** Files and folders, from the repository's root. */
  inputs: string[];
  /** Anything else that changes the result. */
  settings?: string;
  output: string;
  build: () => void;
}

export function filesUnder(entry: string, skip?: RegExp): string[] {
  if (!statSync(entry).isDirectory()) return [entry];
  return readdirSync(entry)
    .filter((name) => !skip?.test(name))
    .sort()
    .flatMap((name) => filesUnder(path.join(entry, name), skip));
}

function fingerprint({ inputs, settings = '' }: Target): string {
  const hash = createHash('sha256').update(settings);
  for (const file of inputs.flatMap((input) => filesUnder(path.join(ROOT, input), NOT_AN_INPUT))) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Builds a target unless its output was made from exactly these inputs. */
export function buildWhenStale(target: Target): void {
  const stamp = path.join(ROOT, '.cache', `${target.name}.sha256`);
  const current = fingerprint(target);
  const isBuilt = existsSync(path.join(ROOT, target.output)) && existsSync(stamp);
  if (isBuilt && readFileSync(stamp, 'utf8') === current) return;

  console.log(`Building the ${target.name}...`);
  rmSync(stamp, { force: true });
  target.build();
  mkdirSync(path.dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}
