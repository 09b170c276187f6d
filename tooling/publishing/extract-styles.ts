import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { compile, processVanillaFile } from '@vanilla-extract/integration';
import { transform, type Plugin } from 'esbuild';

const STYLES_FOLDER = 'dist/styles';
const FONT_PACKAGE = '@fontsource-variable/bricolage-grotesque';

/** Layers rank by first mention. This keeps the usual homes of a reset below ours, whichever loads first. */
const LAYER_ORDER = '@layer reset, base, regulars;';

async function writeStyleFile(name: string, contents: string | Buffer): Promise<void> {
  const file = path.join(STYLES_FOLDER, name);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, contents);
}

/** Not every bundler follows a package's name in `url()`, so the font files go beside their sheet. */
async function withFontFiles(sheet: string): Promise<string> {
  const css = await readFile(sheet, 'utf8');
  const files = [...css.matchAll(/files\/[\w-]+\.woff2/g)].flat();
  for (const file of [...files, 'LICENSE']) {
    await writeStyleFile(
      path.join('fonts', file),
      await readFile(path.join('node_modules', FONT_PACKAGE, file)),
    );
  }
  return css.replaceAll(FONT_PACKAGE, './fonts');
}

/**
 * Compiles each `.css.ts` to a plain sheet that its module imports as `#styles/…`. The package's
 * `imports` field sends bundlers to the sheet, and Node, which cannot load CSS, to an empty module.
 */
export function extractStyles(): Plugin {
  const sheets = new Map<string, string>();
  const addSheet = (name: string, css: string): string => {
    sheets.set(name, css);
    return `#styles/${name}`;
  };

  return {
    name: 'extract-styles',
    setup(bundler) {
      bundler.onResolve({ filter: /^#styles\// }, (request) => ({
        path: request.path,
        external: true,
      }));

      bundler.onResolve({ filter: /\/fonts\.css$/ }, async (request) => ({
        path: addSheet(
          'fonts.css',
          await withFontFiles(path.join(request.resolveDir, request.path)),
        ),
        external: true,
      }));

      bundler.onLoad({ filter: /\.css\.ts$/ }, async ({ path: filePath }) => {
        const { source } = await compile({ filePath, identOption: 'short' });
        const contents = await processVanillaFile({
          source,
          filePath,
          identOption: 'short',
          serializeVirtualCssPath: ({ fileScope, source: css }) =>
            css.trim() &&
            `import '${addSheet(fileScope.filePath.replace(/^src\/|\.ts$/g, ''), LAYER_ORDER + css)}';`,
        });
        return { contents, loader: 'js' };
      });

      bundler.onEnd(async () => {
        await writeStyleFile('none.js', 'export {};\n');
        for (const [name, css] of sheets) {
          await writeStyleFile(name, (await transform(css, { loader: 'css', minify: true })).code);
        }
      });
    },
  };
}
