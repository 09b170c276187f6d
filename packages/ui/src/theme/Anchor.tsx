import { use, type ReactNode } from 'react';
import { ThemeContext, type LinkComponentProps } from './theme-context';

/** An unstyled link, rendered by the provider's `linkComponent`. */
export function Anchor(props: LinkComponentProps): ReactNode {
  const { linkComponent: Component } = use(ThemeContext);
  return <Component {...props} />;
}
