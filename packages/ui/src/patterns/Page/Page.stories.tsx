import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Button } from '../../primitives/Button/Button';
import { Card } from '../../primitives/Card/Card';
import { Section } from '../Section/Section';
import { Page } from './Page';

/** Gives a page its one top-level heading, its gutters and the gaps between its sections. */
const meta = {
  title: 'Patterns/Page',
  component: Page,
  parameters: { hasNoMargin: true },
  args: {
    title: 'Maya Okafor',
    description: 'A member since March 2024',
    back: { href: '/customers', label: 'Customers' },
    actions: (
      <>
        <Button variant="outline">Edit</Button>
        <Button>Adjust points</Button>
      </>
    ),
    children: (
      <Section title="Points">
        <Card>340 points from 28 visits</Card>
      </Section>
    ),
  },
} satisfies Meta<typeof Page>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const LongContent: Story = {
  globals: { viewport: { value: 'phone' } },
  args: { title: 'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh' },
  play: async () => {
    await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(innerWidth);
  },
};
