import type { Meta, StoryObj } from '@storybook/react-vite';
import { Gift, Plus, SearchX } from 'lucide-react';
import { Button } from '../../primitives/Button/Button';
import { Card } from '../../primitives/Card/Card';
import { Grid } from '../../primitives/Grid/Grid';
import { EmptyState } from './EmptyState';

/** For a list that loaded and has nothing in it. For one that failed to load, use `ErrorState`. */
const meta = {
  title: 'Patterns/EmptyState',
  component: EmptyState,
  args: {
    icon: Gift,
    title: 'No rewards yet',
    description: 'Start with something a regular can reach in five visits.',
    action: <Button icon={Plus}>Add reward</Button>,
  },
} satisfies Meta<typeof EmptyState>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={2}>
      <Card>
        <EmptyState {...args} />
      </Card>
      <Card>
        <EmptyState
          size="sm"
          tone="neutral"
          icon={SearchX}
          title="No stores found"
          description="Try adjusting your search."
        />
      </Card>
    </Grid>
  ),
};
