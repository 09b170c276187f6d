import { base } from '../../theme/layered';
import { hairline } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';
import { mapTones } from '../../theme/tones';

export const root = base.style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[2],
  padding: vars.space[2],
  border: hairline,
  borderRadius: vars.radius.control,
  textAlign: 'start',
});

export const tone = base.styleVariants(
  mapTones((name) => ({
    borderColor: vars.color.tone[name].border,
    background: vars.color.tone[name].soft,
    color: vars.color.text[name],
  })),
);

export const main = base.style({
  flex: 1,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  alignSelf: 'center',
  justifyContent: 'flex-end',
  gap: vars.space[1],
  minWidth: 0,
});

export const message = base.style({
  flex: '1 1 16em',
  display: 'flex',
  gap: vars.space[2],
  padding: `${vars.space[1]} ${vars.space[2]}`,
  overflowWrap: 'anywhere',
});

export const title = base.style({ fontWeight: vars.font.weight.semibold });
