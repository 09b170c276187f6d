import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import {
  isValidElement,
  type AriaAttributes,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import type { RootProps } from '../../theme/root-props';
import * as styles from './Icon.css';

/** A component from `lucide-react`, or an element such as `<Gift />`: a server component can pass only that. */
export type IconSource = LucideIcon | ReactElement;

interface GlyphProps extends RootProps, AriaAttributes {
  icon: IconSource;
  ref?: Ref<SVGSVGElement>;
}

/** An element that is streamed from a server component arrives wrapped around a promise. */
function isElement(icon: IconSource): icon is ReactElement {
  return isValidElement(icon) || ('_payload' in icon && 'then' in Object(icon._payload));
}

/** Draws an icon at the size that `className` gives it. */
export function Glyph({ icon: Icon, ref, ...props }: GlyphProps): ReactNode {
  if (!isElement(Icon)) return <Icon {...props} ref={ref} />;
  return (
    <span {...props} className={clsx(styles.holder, props.className)}>
      {Icon}
    </span>
  );
}
