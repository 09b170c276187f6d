import type { Meta, StoryObj } from '@storybook/react-vite';
import { Page } from '../patterns/Page/Page';
import { Section } from '../patterns/Section/Section';
import { expect } from 'storybook/test';
import { vars } from '../theme/tokens.css';
import { TokenTable } from './TokenTable';
import * as styles from './TokenTable.css';

export default {
  title: 'Foundations/Color',
  tags: ['!autodocs'],
  parameters: { hasNoMargin: true },
} satisfies Meta;

const GROUPS = [
  [
    'surface',
    'Surfaces',
    'Paper for the page, white for what sits on it. In the dark theme they lighten as they rise.',
  ],
  [
    'text',
    'Text',
    'Every one but disabled and inverse passes WCAG AA on the page, on cards and in dialogs.',
  ],
  ['border', 'Borders', 'Hairlines separate; only the outline of a control is strong.'],
  ['tone', 'Tones', 'The same six shades for each meaning. Pair a tone with a word or an icon.'],
  ['brand', 'Brand', "The store's own color for large areas, and the text that reads on it."],
  ['chart', 'Charts', 'Series in the order they are used.'],
] as const;

const swatch = (background: string) => <div className={styles.swatch} style={{ background }} />;

export const Color: StoryObj = {
  render: () => (
    <Page
      title="Color"
      description="Tokens name a role, never a value. Switch the theme in the toolbar to see the other set."
    >
      {GROUPS.map(([group, title, description]) => (
        <Section key={group} title={title} description={description}>
          <TokenTable path={`color.${group}`} tokens={vars.color[group]} sample={swatch} />
        </Section>
      ))}
    </Page>
  ),
  play: async ({ canvasElement }) => {
    const values = [...canvasElement.querySelectorAll('[data-token-value]')];
    await expect(values.length).toBeGreaterThan(50);
    await expect(values.filter((value) => !value.textContent.startsWith('#'))).toEqual([]);
  },
};
