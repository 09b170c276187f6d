import type { Options } from 'tsup';

/** What the three published libraries have in common. */
export const libraryBuild = {
  format: 'esm',
  platform: 'neutral',
  target: 'es2023',
  splitting: true,
  dts: true,
  clean: true,
  silent: true,
} satisfies Options;
