import { style } from '../../theme/layered';
import { truncate } from '../../theme/mixins';

export const root = style({ display: 'flex', alignItems: 'center', gap: '0.55em', minWidth: 0 });

// Most logos are drawn for white paper.
export const logo = style({
  flex: 'none',
  width: '2em',
  height: '2em',
  padding: '0.12em',
  borderRadius: '0.5em',
  background: '#fff',
});

export const name = style(truncate);
