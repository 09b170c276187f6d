import { base } from '../../theme/layered';
import { vars } from '../../theme/tokens.css';

export const root = base.style({ display: 'flex', flexDirection: 'column', gap: vars.space[4] });
