import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const page = style({ gap: vars.space[4], padding: `${vars.space[4]} ${vars.space[5]}` });

export const wall = style({ display: 'flex', flexWrap: 'wrap', gap: vars.space[4] });

export const latest = style({ flex: '1 1 19rem', minWidth: 0 });

export const empty = style({ display: 'grid', placeItems: 'center', minHeight: '24rem' });
