import type { HTMLAttributes, Ref } from 'react';

export type Gap = 0 | 'half' | 1 | 2 | 3 | 4 | 5 | 6 | 8 | 10 | 12 | 16;
export type Align = 'start' | 'center' | 'end' | 'baseline' | 'stretch';
export type Justify = 'start' | 'center' | 'end' | 'between';

export interface LayoutProps extends HTMLAttributes<HTMLElement> {
  /** The element to render. Lists lose their bullets and indent. */
  as?:
    | 'div'
    | 'span'
    | 'section'
    | 'article'
    | 'header'
    | 'footer'
    | 'main'
    | 'nav'
    | 'aside'
    | 'ul'
    | 'ol'
    | 'li'
    | 'dl';
  /** The space between children, in steps of 4 px. */
  gap?: Gap;
  /** Where children sit across the direction of the layout. */
  align?: Align;
  ref?: Ref<HTMLElement>;
}
