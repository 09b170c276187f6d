import { assignInlineVars } from '@vanilla-extract/dynamic';
import { clsx } from 'clsx';
import { useId, type ReactNode, type Ref } from 'react';
import { Pressable } from '../../primitives/Button/Pressable';
import { Heading } from '../../primitives/Heading/Heading';
import { Stack } from '../../primitives/Stack/Stack';
import { Text } from '../../primitives/Text/Text';
import type { RootProps } from '../../theme/root-props';
import * as styles from './Ticket.css';

export interface TicketProps extends RootProps {
  figure: string;
  caption: string;
  title: string;
  description: string | null | undefined;
  /** Short facts for one line under the description. Empty ones are left out. */
  facts: (string | false | null | undefined)[];
  isDimmed: boolean;
  /** Makes the whole ticket a button. */
  onPress?: () => void;
  /** Badges and actions, beside the words or under them when narrow. */
  children: ReactNode;
  /** Keeps `children` under the words at any width. */
  isStacked?: boolean;
  ref?: Ref<HTMLElement>;
}

/** The coupon shape that rewards and promotions share. */
export function Ticket({
  figure,
  caption,
  title,
  description,
  facts,
  isDimmed,
  onPress,
  children,
  isStacked,
  className,
  ref,
  ...root
}: TicketProps): ReactNode {
  const id = useId();
  const shownFacts = facts.filter(Boolean).join(' · ');

  return (
    <article
      {...root}
      ref={ref}
      aria-labelledby={`${id}title`}
      className={clsx(styles.root, className)}
      data-pressable={onPress && true}
    >
      <div className={styles.layout}>
        <div
          id={`${id}stub`}
          className={clsx(styles.stub, styles.stubTone[isDimmed ? 'dimmed' : 'lit'])}
        >
          <span
            className={styles.figure}
            style={assignInlineVars({ [styles.characters]: String(figure.length) })}
          >
            {figure}
          </span>{' '}
          <span className={styles.caption}>{caption}</span>
        </div>
        <div className={styles.body} data-stacked={isStacked}>
          <Stack gap="half" className={styles.words}>
            <Heading id={`${id}title`} level={3} className={clsx(isDimmed && styles.dimmedTitle)}>
              {onPress ? (
                <Pressable
                  className={styles.button}
                  aria-describedby={`${id}stub`}
                  onPress={onPress}
                >
                  {title}
                </Pressable>
              ) : (
                title
              )}
            </Heading>
            {description && (
              <Text as="p" size="sm" tone="secondary">
                {description}
              </Text>
            )}
            {shownFacts && (
              <Text as="p" size="xs" tone="muted" weight="medium">
                {shownFacts}
              </Text>
            )}
          </Stack>
          {children}
        </div>
      </div>
    </article>
  );
}
