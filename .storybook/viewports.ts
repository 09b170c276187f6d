import type { ViewportMap } from 'storybook/viewport';

const size = (width: number, height: number): { width: string; height: string } => ({
  width: `${width}px`,
  height: `${height}px`,
});

/** A story picks one with `globals: { viewport: { value: 'phone' } }`, in tests too. */
export const viewports = {
  phone: { name: 'Phone', type: 'mobile', styles: size(390, 844) },
  tablet: { name: 'Kiosk, landscape', type: 'tablet', styles: size(1024, 768) },
  tabletPortrait: { name: 'Kiosk, portrait', type: 'tablet', styles: size(768, 1024) },
  desktop: { name: 'Desktop', type: 'desktop', styles: size(1440, 900) },
} satisfies ViewportMap;
