import { addons } from 'storybook/manager-api';
import { storybookTheme } from './storybook-theme';

addons.setConfig({
  theme: storybookTheme,
  sidebar: { collapsedRoots: ['primitives', 'patterns', 'loyalty'] },
});
