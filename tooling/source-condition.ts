import { defaultClientConditions, defaultServerConditions, type UserConfig } from 'vite';

export const SOURCE_CONDITION = '@regulars/source';

/** Resolves workspace packages to their source, so nothing is built before it is used. */
export const resolveToSource = {
  resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
  ssr: {
    resolve: {
      conditions: [
        SOURCE_CONDITION,
        ...defaultServerConditions.filter((name) => name !== 'module'),
      ],
    },
  },
} satisfies UserConfig;
