import { readdirSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { formatFigure, isMiss, type Suite } from './figure';

const SUFFIX = '.bench.ts';

/** `bench/ui/size.bench.ts` is the suite `ui/size`. */
function findSuites(): string[] {
  return readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length).replaceAll(path.sep, '/'))
    .sort();
}

const matches = (suite: string, name: string): boolean =>
  suite === name || suite.startsWith(`${name}/`);

/** Prints a suite's figures and returns what went wrong. */
async function runSuite(suite: string): Promise<string[]> {
  console.log(`\n${suite}`);
  const problems: string[] = [];
  try {
    const { run } = (await import(`./${suite}${SUFFIX}`)) as { run: Suite };
    for await (const figure of run()) {
      console.log(formatFigure(figure));
      if (isMiss(figure)) problems.push(`Missed in ${suite}: ${figure.name}`);
    }
  } catch (error) {
    console.error(error);
    problems.push(`${suite} did not finish`);
  }
  return problems;
}

async function main(): Promise<number> {
  const { values, positionals: names } = parseArgs({
    allowPositionals: true,
    options: { help: { type: 'boolean', short: 'h' } },
  });
  const suites = findSuites();
  const unknown = names.find((name) => !suites.some((suite) => matches(suite, name)));
  if (values.help || unknown) {
    if (unknown) console.error(`There is no suite named "${unknown}".`);
    console.log(`Usage: npm run bench -- [folder or suite]...\n\n  ${suites.join('\n  ')}`);
    return unknown ? 2 : 0;
  }

  const cpus = `${os.availableParallelism()} × ${os.cpus()[0]?.model ?? 'unknown CPU'}`;
  console.log(`Node ${process.version}, ${cpus}, load ${os.loadavg()[0]?.toFixed(1) ?? '?'}`);
  const problems: string[] = [];
  for (const suite of suites) {
    if (names.length === 0 || names.some((name) => matches(suite, name))) {
      problems.push(...(await runSuite(suite)));
    }
  }
  console.log(`\n${problems.join('\n') || 'Every budget holds.'}`);
  return problems.length > 0 ? 1 : 0;
}

process.exitCode = await main();
