import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Button } from '../../primitives/Button/Button';
import { Card } from '../../primitives/Card/Card';
import { Section } from './Section';

/** Names one part of a page. It draws no frame, so it can hold cards or sit inside one. */
const meta = {
  title: 'Patterns/Section',
  component: Section,
  args: {
    title: 'Recent Activity',
    description: 'The last 7 days',
    actions: (
      <Button variant="ghost" size="sm">
        View all
      </Button>
    ),
    children: <Card>Maya Okafor redeemed a free cortado.</Card>,
  },
} satisfies Meta<typeof Section>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Nested: Story = {
  args: {
    children: (
      <Card>
        <Section level={3} title="Today">
          Two rewards were handed over.
        </Section>
      </Card>
    ),
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('heading', { level: 3 })).toHaveTextContent('Today');
  },
};
