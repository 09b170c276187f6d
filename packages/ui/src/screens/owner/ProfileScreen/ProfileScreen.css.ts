import { style } from '../../../theme/layered';

export const identity = style({ flex: '1 1 12rem', minWidth: 0, overflowWrap: 'anywhere' });
