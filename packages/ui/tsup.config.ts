import { writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { libraryBuild } from '../../tooling/library-build';
import { extractStyles } from '../../tooling/publishing/extract-styles';
import { entriesFor, findModules, keepModules } from '../../tooling/publishing/keep-modules';
import manifest from './package.json';
import { designTokens } from './src/theme/design-tokens';

const publicEntries = Object.values(manifest.exports).flatMap((target) =>
  typeof target === 'string' ? [] : target['@regulars/source'],
);

export default defineConfig(async () => ({
  ...libraryBuild,
  tsconfig: 'tsconfig.build.json',
  entry: entriesFor(await findModules(publicEntries)),
  dts: { entry: entriesFor(publicEntries) },
  esbuildPlugins: [extractStyles(), keepModules()],
  onSuccess: () => writeFile('dist/tokens.json', JSON.stringify(designTokens, null, 2)),
}));
