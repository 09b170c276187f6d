import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function RouterLink({ href, ...props }: ComponentProps<'a'> & { href: string }): ReactNode {
  return <Link to={href} {...props} />;
}
