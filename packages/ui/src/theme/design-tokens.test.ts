import { expect, test } from 'vitest';
import { designTokens } from './design-tokens';
import { vars } from './tokens.css';

const pathsOf = (group, prefix = '') =>
  Object.entries(group)
    .filter(([name]) => !name.startsWith('$'))
    .flatMap(([name, value]) =>
      typeof value === 'string' || '$value' in value
        ? prefix + name
        : pathsOf(value, `${prefix}${name}.`),
    );

test.each(['light', 'dark'])(
  'the %s scheme has every token of the theme, and no other',
  (scheme) => {
    const { light, dark, kiosk, ...shared } = designTokens;
    expect(pathsOf({ ...shared, ...designTokens[scheme] }).sort()).toEqual(pathsOf(vars).sort());
  },
);

test('values are written as the format asks', () => {
  const px = (value) => ({ value, unit: 'px' });
  expect(designTokens).toMatchObject({
    light: {
      color: {
        surface: {
          backdrop: {
            $type: 'color',
            $value: {
              colorSpace: 'srgb',
              components: [0.149, 0.1294, 0.1059],
              alpha: 0.502,
              hex: '#26211b',
            },
          },
        },
      },
      shadow: {
        floating: {
          $value: [{ spread: px(0) }, { offsetY: px(10), blur: px(28), spread: px(-6) }],
        },
      },
    },
    space: { 4: { $type: 'dimension', $value: px(16) } },
    font: { size: { display: { $value: px(64) } }, tracking: { tight: { $value: -0.015 } } },
    motion: { easing: { spring: { $value: [0.3, 1.5, 0.6, 1] } } },
  });
  expect(JSON.stringify(designTokens)).not.toMatch(/null|var\(/);
});
