/** Photographs stories in both themes and compares them with this machine's baseline. */
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT, run } from './lib/run';
import { compare, picturesIn } from './screenshots/compare';
import { report } from './screenshots/report';

const USAGE = `Usage: npm run screenshots -- [--update] [part of a story file's path]...

  --update  Keep the pictures as the baseline instead of comparing them`;

const FOLDER = path.join(ROOT, '.cache/screenshots');
const within = (name: string): string => path.join(FOLDER, name);
const remove = (name: string): void => rmSync(within(name), { recursive: true, force: true });

function photograph(filters: string[]): void {
  ['current', 'difference', 'report.html'].forEach(remove);
  process.env.SCREENSHOTS = within('current');
  run('vitest', ['run', '--project', 'stories', ...filters]);
}

function updateBaseline(isWholeSet: boolean): void {
  if (isWholeSet) remove('baseline');
  cpSync(within('current'), within('baseline'), { recursive: true });
  console.log(`Kept ${picturesIn(within('current')).length} pictures as the baseline.`);
}

function showChanges(isWholeSet: boolean): number {
  const changes = compare(FOLDER).filter(({ kind }) => isWholeSet || kind !== 'removed');
  if (changes.length === 0) {
    console.log(`All ${picturesIn(within('current')).length} pictures match the baseline.`);
    return 0;
  }
  writeFileSync(within('report.html'), report(changes));
  for (const { kind, file } of changes) console.log(`${kind.padEnd(8)} ${file}`);
  console.log(`\nSee them side by side in ${within('report.html')}`);
  return 1;
}

function main(): number {
  const { values, positionals: filters } = parseArgs({
    allowPositionals: true,
    options: { update: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  if (!values.update && picturesIn(within('baseline')).length === 0) {
    console.error(
      `There is no baseline yet. Run this with --update before your change.\n\n${USAGE}`,
    );
    return 2;
  }
  photograph(filters);
  if (!values.update) return showChanges(filters.length === 0);
  updateBaseline(filters.length === 0);
  return 0;
}

process.exitCode = main();
