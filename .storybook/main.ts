import path from 'node:path';
import type { StorybookConfig } from '@storybook/react-vite';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import remarkGfm from 'remark-gfm';
import { mergeConfig } from 'vite';
import { resolveToSource } from '../tooling/source-condition.ts';
import { lateDependencies } from './late-dependencies.ts';

const UI = path.resolve(import.meta.dirname, '../packages/ui');
const isTestRun = process.env.VITEST === 'true';

const docsAddon = {
  name: '@storybook/addon-docs',
  options: { mdxPluginOptions: { mdxCompileOptions: { remarkPlugins: [remarkGfm] } } },
};

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./docs/*.mdx', '../packages/ui/src/**/*.stories.tsx'],
  addons: isTestRun ? [] : [docsAddon, '@storybook/addon-a11y', '@storybook/addon-vitest'],
  // Tests have no use for the manual, and would pay for loading it.
  previewAnnotations: isTestRun ? [] : [path.join(import.meta.dirname, 'docs/annotations.tsx')],
  typescript: {
    // The default reader does not follow `extends`, so its tables miss inherited props.
    reactDocgen: isTestRun ? false : 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: path.join(UI, 'tsconfig.json'),
      include: [path.join(UI, 'src/**/*.tsx')],
      exclude: ['**/*.stories.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      // Only HTML's own attributes are left out: there are hundreds.
      propFilter: ({ parent }) => !parent?.fileName.includes('@types/react'),
    },
  },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  viteFinal: (viteConfig) =>
    mergeConfig(viteConfig, {
      ...resolveToSource,
      plugins: [
        // Tests evaluate styles in the browser, which is far cheaper than compiling each sheet.
        vanillaExtractPlugin(isTestRun ? { identifiers: 'short', unstable_mode: 'transform' } : {}),
      ],
      optimizeDeps: { include: lateDependencies },
    }),
};

export default config;
