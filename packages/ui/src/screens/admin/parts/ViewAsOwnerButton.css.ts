import { style } from '../../../theme/layered';

export const unbroken = style({ whiteSpace: 'nowrap' });
