import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { ROOT } from '../../scripts/lib/run';
import { pack, temporaryFolder, unpack } from '../../scripts/publishing/pack';
import type { Figure } from '../figure';

/** Measured once in the same way, with hand-picked CSS; the lightest of five design systems. */
const PEER = 'Mantine 9.9.1, recorded';
const HEAVY_MODULE = /\/node_modules\/(zod|lottie-\w+)\/|\/dist\/(styles\/)?screens\//;

interface Bundle {
  kilobytes: number;
  modules: string[];
}

/** What an app pays for importing `names`: gzip JS and CSS, without React and fonts. */
async function bundle(app: string, names: string[]): Promise<Bundle> {
  const input = path.join(app, 'main.js');
  const list = ['UiProvider', ...names].join(', ');
  writeFileSync(input, `import { ${list} } from '@regulars/ui';\nconsole.log(${list});`);
  const { output } = (await build({
    root: app,
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      assetsInlineLimit: 0,
      rolldownOptions: { input, external: /^react(-dom)?(\/|$)/ },
    },
  })) as Rolldown.RolldownOutput;

  const sizes = output
    .filter(({ fileName }) => /\.(js|css)$/.test(fileName))
    .map((file) => gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 }).length);
  return {
    kilobytes: sizes.reduce((sum, size) => sum + size, 0) / 1000,
    modules: output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])),
  };
}

function primitiveNames(installed: string): string[] {
  const barrel = readFileSync(path.join(installed, 'dist/index.js'), 'utf8');
  const names = [...barrel.matchAll(/import \{([^}]+)\} from "\.\/primitives\//g)].flatMap(
    ([, list = '']) => list.trim().split(/,\s*/),
  );
  if (!names.includes('Button')) throw new Error('The primitives were not found in the package.');
  return names;
}

export async function* run(): AsyncGenerator<Figure> {
  using app = temporaryFolder();
  const installed = path.join(app.path, 'node_modules/@regulars/ui');
  unpack(pack('ui', app.path, { hasTypes: false }), installed);
  // The locked dependencies, so that the figures need no network and move only with our code.
  symlinkSync(path.join(ROOT, 'packages/ui/node_modules'), path.join(installed, 'node_modules'));

  const button = await bundle(app.path, ['Button']);
  yield {
    name: 'Button',
    value: button.kilobytes,
    unit: 'kB',
    atMost: 13,
    baseline: { name: PEER, value: 21.1 },
  };

  const form = await bundle(app.path, ['Button', 'TextField', 'Dialog']);
  yield {
    name: 'Button, text field and dialog',
    value: form.kilobytes,
    unit: 'kB',
    atMost: 36,
    baseline: { name: PEER, value: 42.7 },
  };

  const everything = await bundle(app.path, primitiveNames(installed));
  yield { name: 'Every primitive', value: everything.kilobytes, unit: 'kB' };
  const heavy = everything.modules.filter((id) => HEAVY_MODULE.test(id));
  yield {
    name: 'zod, Lottie or screen modules among them',
    value: heavy.length,
    unit: '',
    atMost: 0,
  };
}
