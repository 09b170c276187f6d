import { style } from '../../../theme/layered';
import { vars } from '../../../theme/tokens.css';

export const page = style({ paddingBottom: vars.space[6] });

export const wall = style({ display: 'flex', flexWrap: 'wrap', gap: vars.space[6] });

export const latest = style({ flex: '1 1 21rem', minWidth: 0 });

export const empty = style({ display: 'grid', placeItems: 'center', minHeight: '24rem' });
