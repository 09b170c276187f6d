/** Builds one output file per source file, so that an app's bundler can drop whole modules. */
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { build, type Plugin } from 'esbuild';

const SOURCE_FOLDER = path.resolve('src');

/** Not `.css.js`: an app with the vanilla-extract plugin would compile such a file again. */
const outputName = (file: string): string =>
  path
    .relative(SOURCE_FOLDER, file)
    .replaceAll(path.sep, '/')
    .replace(/\.css\.ts$/, '.styles')
    .replace(/\.tsx?$/, '');

export const entriesFor = (files: string[]): Record<string, string> =>
  Object.fromEntries(files.map((file) => [outputName(file), file]));

/** The modules that the entries need at run time. What a stylesheet imports is compiled into it. */
export async function findModules(entryPoints: string[]): Promise<string[]> {
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    format: 'esm',
    packages: 'external',
    loader: { '.css.ts': 'empty', '.css': 'empty' },
    outdir: 'dist',
    metafile: true,
    write: false,
    logLevel: 'error',
  });
  return Object.keys(metafile.inputs).filter((file) => !file.endsWith('.css'));
}

/** Leaves imports between the package's own modules as imports. */
export function keepModules(): Plugin {
  return {
    name: 'keep-modules',
    setup(bundler) {
      bundler.onResolve(
        { filter: /^\./ },
        async ({ path: request, importer, resolveDir, kind }) => {
          if (!importer.startsWith(SOURCE_FOLDER)) return undefined;
          const target = await bundler.resolve(request, { resolveDir, kind });
          if (target.errors.length > 0) return target;
          const relative = path.posix.relative(
            path.posix.dirname(outputName(importer)),
            outputName(target.path),
          );
          return { path: `${relative.startsWith('.') ? '' : './'}${relative}.js`, external: true };
        },
      );

      // Lets a React Server Component render ours without wrapping them.
      bundler.onLoad({ filter: /\.tsx?$/ }, async (file) => {
        const source = await readFile(file.path, 'utf8');
        if (!/from 'react'/.test(source)) return undefined;
        return { contents: `'use client';\n${source}`, loader: 'default' };
      });
    },
  };
}
