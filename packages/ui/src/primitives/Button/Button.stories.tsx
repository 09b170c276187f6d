import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArrowRight, Plus } from 'lucide-react';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { TONES } from '../../theme/tones';
import { Inline } from '../Inline/Inline';
import { Stack } from '../Stack/Stack';
import { Text } from '../Text/Text';
import { TextField } from '../TextField/TextField';
import { Button } from './Button';

function AwardForm() {
  const [count, setCount] = useState(0);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        setCount(count + 1);
      }}
    >
      <Stack align="start">
        <TextField label="Amount" />
        <Button type="submit" isPending={count > 0}>
          Award
        </Button>
        <Text>Submitted {count} time(s)</Text>
      </Stack>
    </form>
  );
}

/**
 * Does something, or with `href` goes somewhere. Keep one solid button to a view. While work is
 * under way use `isPending`, not `isDisabled`: it keeps focus and blocks a second submit.
 *
 * **Keyboard:** Enter or Space presses it.
 */
const meta = {
  title: 'Primitives/Button',
  component: Button,
  args: { children: 'Add reward', onPress: fn() },
} satisfies Meta<typeof Button>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Stack>
      {(['solid', 'soft', 'outline', 'ghost'] as const).map((variant) => (
        <Inline key={variant}>
          {TONES.map((tone) => (
            <Button key={tone} {...args} variant={variant} tone={tone} />
          ))}
          <Button {...args} variant={variant} isDisabled />
          <Button {...args} variant={variant} isPending />
        </Inline>
      ))}
      <Inline>
        <Button {...args} size="sm" icon={Plus} />
        <Button {...args} icon={Plus} />
        <Button {...args} size="lg" endIcon={ArrowRight} />
        <Button href="/rewards" variant="outline">
          A link
        </Button>
      </Inline>
    </Stack>
  ),
};

export const Presses: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await userEvent.keyboard('{Enter} ');
    await expect(args.onPress).toHaveBeenCalledTimes(3);
  },
};

export const PendingBlocksASecondSubmit: Story = {
  render: () => <AwardForm />,
  play: async ({ canvas, userEvent }) => {
    const button = canvas.getByRole('button');
    await userEvent.click(button);
    await expect(button).toHaveFocus();
    await userEvent.click(button);
    await userEvent.keyboard('{Enter}');
    await userEvent.type(canvas.getByLabelText('Amount'), '8{Enter}');
    await expect(canvas.getByText('Submitted 1 time(s)')).toBeVisible();
  },
};

export const LabelIsCentered: Story = {
  render: () => (
    <Inline>
      {(['sm', 'md', 'lg'] as const).map((size) => (
        <Button key={size} size={size}>
          <span>
            Help
            <span data-testid={size} style={{ display: 'inline-block', height: '1cap' }} />
          </span>
        </Button>
      ))}
    </Inline>
  ),
  play: async ({ canvas }) => {
    await document.fonts.load("600 1em 'Bricolage Grotesque Variable'");
    const middleOf = (element: Element | null) => {
      const { top = NaN, bottom = NaN } = element?.getBoundingClientRect() ?? {};
      return (top + bottom) / 2;
    };
    for (const capital of canvas.getAllByTestId(/^(sm|md|lg)$/)) {
      await expect(Math.abs(middleOf(capital) - middleOf(capital.closest('button')))).toBeLessThan(
        0.75,
      );
    }
  },
};
