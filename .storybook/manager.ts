import { addons, types } from 'storybook/manager-api';
import { storybookTheme } from './storybook-theme';
import { BrandPicker } from './toolbar/BrandPicker';

addons.setConfig({
  theme: storybookTheme,
  sidebar: { collapsedRoots: ['primitives', 'patterns', 'loyalty'] },
});

addons.register('regulars/brand', () => {
  addons.add('regulars/brand/picker', {
    type: types.TOOL,
    title: 'Brand color',
    render: BrandPicker,
  });
});
