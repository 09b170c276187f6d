import type { ComponentProps, ReactNode } from 'react';

/** A popup is drawn at the end of the body, outside the page's landmarks, so it brings its own. */
export function PopupRegion({
  label,
  ...props
}: ComponentProps<'div'> & { label: string | undefined }): ReactNode {
  return <div {...props} role={label && 'region'} aria-label={label} />;
}
