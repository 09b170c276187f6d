const UI_DEPENDENCIES = [
  '@internationalized/date',
  '@internationalized/string',
  '@vanilla-extract/css',
  '@vanilla-extract/css/fileScope',
  '@vanilla-extract/dynamic',
  '@vanilla-extract/recipes',
  '@vanilla-extract/recipes/createRuntimeFn',
  'aria-hidden',
  'clsx',
  'd3-scale',
  'd3-shape',
  'fuse.js',
  'lottie-react',
  'lucide-react',
  'radix-ui',
  'react-aria',
  'react-stately',
  'uqr',
  'zod/mini',
];

/** Vite reloads the page when it meets a dependency late, which fails whichever story is running. */
export const lateDependencies = [
  'axe-core',
  'jsqr',
  'react',
  'react/jsx-dev-runtime',
  'react/jsx-runtime',
  'react-dom',
  'react-dom/client',
  ...UI_DEPENDENCIES.map((name) => `@regulars/ui > ${name}`),
];
