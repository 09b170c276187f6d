import { createVar } from '@vanilla-extract/css';
import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';
import { mapTones } from '../../theme/tones';

const tint = createVar();

export const tone = base.styleVariants(
  mapTones((name) => ({
    vars: { [tint]: vars.color.tone[name].soft },
    color: vars.color.text[name],
  })),
);

const box = { display: 'grid', placeItems: 'center', flex: 'none' } as const;

const disc = (size: string): Parameters<typeof base.style>[0] => ({
  ...box,
  width: size,
  height: size,
  borderRadius: vars.radius.full,
  background: tint,
});

export const variant = base.styleVariants({
  inline: { ...box, height: '1lh' },
  disc: disc(vars.size.control.md),
  hero: disc(`calc(${vars.size.icon.lg} + ${vars.space[8]})`),
});

export const glyph = base.style({
  width: vars.size.icon.md,
  height: vars.size.icon.md,
  selectors: { [`${variant.hero} &`]: { width: vars.size.icon.lg, height: vars.size.icon.lg } },
});
