import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { Badge } from '../primitives/Badge/Badge';
import { Button } from '../primitives/Button/Button';
import { Card } from '../primitives/Card/Card';
import { Dialog } from '../primitives/Dialog/Dialog';
import { Grid } from '../primitives/Grid/Grid';
import { Inline } from '../primitives/Inline/Inline';
import { UiProvider } from './UiProvider';

/**
 * Wrap the app in one, with `isFullPage`. Nest another to re-theme a part, such as a preview: it
 * changes only what it is given, and its theme follows dialogs and toasts out of the tree.
 */
const meta = {
  title: 'Foundations/UiProvider',
  component: UiProvider,
  argTypes: { brandColor: { control: 'color' } },
  args: {
    brandColor: '#b8401f',
    children: (
      <Card>
        <Inline>
          <Button>Join</Button>
          <Button variant="soft" tone="accent">
            Rewards
          </Button>
          <Badge tone="accent">New</Badge>
        </Inline>
      </Card>
    ),
  },
} satisfies Meta<typeof UiProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Grid columns={2}>
      {[undefined, '#f97316', '#1d4ed8', '#fef08a', '#f9a8d4', '#22d3ee', '#111111'].flatMap(
        (brandColor) =>
          (['light', 'dark'] as const).map((colorScheme) => (
            <UiProvider
              key={`${brandColor}${colorScheme}`}
              {...args}
              brandColor={brandColor}
              colorScheme={colorScheme}
            />
          )),
      )}
    </Grid>
  ),
};

export const ReachesDialogs: Story = {
  parameters: { docs: { story: { inline: false, height: '20rem' } } },
  render: () => (
    <UiProvider brandColor="#1d4ed8" colorScheme="light">
      <UiProvider scale="kiosk">
        <Dialog
          isOpen
          onOpenChange={() => undefined}
          title="Nested"
          footer={<Button>Join</Button>}
        />
      </UiProvider>
    </UiProvider>
  ),
  play: async () => {
    const button = await screen.findByRole('button', { name: 'Join' });
    await expect(button).toHaveStyle({ backgroundColor: 'rgb(29, 78, 216)' });
    await expect(button.offsetHeight).toBeGreaterThanOrEqual(56);
  },
};
