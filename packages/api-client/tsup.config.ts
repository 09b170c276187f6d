import { defineConfig } from 'tsup';
import { libraryBuild } from '../../tooling/library-build';

export default defineConfig({ ...libraryBuild, entry: ['src/index.ts'] });
