import type { StorybookConfig } from '@storybook/react-vite';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { mergeConfig } from 'vite';
import { resolveToSource } from '../tooling/source-condition.ts';
import { lateDependencies } from './late-dependencies.ts';

const isTestRun = process.env.VITEST === 'true';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/ui/src/**/*.stories.tsx'],
  addons: isTestRun
    ? []
    : ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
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
