import { style } from '../../../theme/layered';
import { hairline } from '../../../theme/mixins';
import { vars } from '../../../theme/tokens.css';

export const checklist = style({
  display: 'grid',
  alignContent: 'start',
  gap: vars.space[2],
  height: '15rem',
  padding: vars.space[3],
  border: hairline,
  borderRadius: vars.radius.control,
  overflowY: 'auto',
});

export const selectedCount = style({ marginRight: 'auto' });
