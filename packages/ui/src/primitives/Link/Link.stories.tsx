import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import type { LinkComponentProps } from '../../theme/theme-context';
import { Inline } from '../Inline/Inline';
import { UiProvider } from '../../theme/UiProvider';
import { Link } from './Link';

const RouterLink = (props: LinkComponentProps) => <a {...props} data-routed />;

/**
 * Goes somewhere from within text, through the provider's `linkComponent`. Without `href` it is a
 * button that looks like a link, for opening a dialog.
 *
 * **Keyboard:** Enter follows it.
 */
const meta = {
  title: 'Primitives/Link',
  component: Link,
  args: { href: '/stores', children: 'View stores', onPress: fn() },
} satisfies Meta<typeof Link>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Inline gap={6}>
      <Link {...args} />
      <Link {...args} tone="neutral" />
      <Link>Privacy Policy</Link>
    </Inline>
  ),
};

export const UsesTheAppsLink: Story = {
  render: (args) => (
    <UiProvider linkComponent={RouterLink}>
      <Link {...args} />
    </UiProvider>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link')).toHaveAttribute('data-routed');
  },
};
