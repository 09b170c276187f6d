import {
  createContext,
  use,
  type ComponentProps,
  type CSSProperties,
  type ElementType,
} from 'react';
import { LanguageContext } from '../messages/language-context';

export type ColorScheme = 'light' | 'dark' | 'system';
export type Scale = 'default' | 'kiosk';

/**
 * What a link hands to the provider's link component beside an anchor's props. These are the
 * common ones; add your router's others with `declare module '@regulars/ui'`.
 */
export interface RouterLinkProps {
  replace?: boolean;
  scroll?: boolean;
  prefetch?: boolean | string | null;
  state?: unknown;
}

/** What a link component receives: an anchor's props, with `href` always set. */
export type LinkComponentProps = ComponentProps<'a'> & { href: string };
export type LinkComponent = ElementType<LinkComponentProps>;

export interface Theme {
  colorScheme: ColorScheme;
  scale: Scale;
  brandStyle: CSSProperties | undefined;
  linkComponent: LinkComponent;
}

export const ThemeContext = createContext<Theme>({
  colorScheme: 'system',
  scale: 'default',
  brandStyle: undefined,
  linkComponent: 'a',
});

export interface ThemeAttributes {
  'data-rg-scheme': ColorScheme;
  'data-rg-scale': Scale;
  style: CSSProperties | undefined;
  lang?: string;
}

export function themeAttributes({ colorScheme, scale, brandStyle }: Theme): ThemeAttributes {
  return { 'data-rg-scheme': colorScheme, 'data-rg-scale': scale, style: brandStyle };
}

/** Spread these on an element that renders in a portal to give it the provider's theme and language. */
export function useThemeAttributes(): ThemeAttributes {
  return { ...themeAttributes(use(ThemeContext)), lang: use(LanguageContext).locale };
}
