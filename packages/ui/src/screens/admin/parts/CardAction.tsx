import type { ReactNode } from 'react';
import { IconButton, type IconButtonProps } from '../../../primitives/IconButton/IconButton';

/** A small icon button whose label also shows on hover. */
export function CardAction(
  props: Pick<IconButtonProps, 'icon' | 'label' | 'tone' | 'onPress'>,
): ReactNode {
  return <IconButton size="sm" title={props.label} {...props} />;
}
