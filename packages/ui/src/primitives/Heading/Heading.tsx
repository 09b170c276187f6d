import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { TextSize } from '../Text/Text';
import * as textStyles from '../Text/Text.css';
import * as styles from './Heading.css';

const SIZE_OF_LEVEL = { 1: '3xl', 2: 'xl', 3: 'lg', 4: 'md' } as const;

export interface HeadingProps extends ComponentProps<'h2'> {
  /** The place in the page's outline. Defaults to 2. */
  level?: 1 | 2 | 3 | 4;
  /** A step of the type scale, when the level's own does not suit. */
  size?: TextSize;
  /** How lines of text are aligned. */
  align?: 'start' | 'center' | 'end';
  /** Keeps to one line and ends in an ellipsis. */
  isTruncated?: boolean;
}

/** The title of a page, section or card. */
export function Heading({
  level = 2,
  size = SIZE_OF_LEVEL[level],
  align,
  isTruncated,
  className,
  ...rest
}: HeadingProps): ReactNode {
  const Element = `h${level}` as const;
  return (
    <Element
      {...rest}
      className={clsx(
        isTruncated ? textStyles.truncated : styles.root,
        styles.size[size],
        align && textStyles.align[align],
        className,
      )}
    />
  );
}
