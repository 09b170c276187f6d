import type { ReactNode } from 'react';
import { encode } from 'uqr';

interface QrCodeProps {
  value: string;
  label: string;
  className?: string;
}

/** Black on white with its margin, in every theme, since scanners need both. */
export function QrCode({ value, label, className }: QrCodeProps): ReactNode {
  const { data, size } = encode(value, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
