import { base } from '../../theme/layered';
import { tabularFigures } from '../../theme/mixins';
import { vars } from '../../theme/tokens.css';

export const control = base.style({ ...tabularFigures, position: 'relative' });

export const empty = base.style({
  selectors: { '&:not(:focus-within)': { color: vars.color.text.muted } },
});

// Safari shows today's date in an empty field, where it reads as a value.
base.globalStyle(`${empty}:not(:focus-within) input::-webkit-datetime-edit`, {
  '@supports': { '(background: -webkit-named-image(i))': { opacity: 0 } },
});

// The browser's own picker button lies unseen over our icon, so a press there opens the calendar.
base.globalStyle(`${control} input::-webkit-calendar-picker-indicator`, {
  position: 'absolute',
  inset: '0 0 0 auto',
  width: '2.8em',
  height: '100%',
  padding: 0,
  borderRadius: vars.radius.control,
  background: 'none',
  cursor: 'pointer',
});
base.globalStyle(`${control} input::-webkit-date-and-time-value`, { textAlign: 'start' });
base.globalStyle(`${control} input[type="date"]`, { alignSelf: 'center', minHeight: '1lh' });
base.globalStyle(`${control}:focus-within`, {
  outline: `2px solid ${vars.color.focus}`,
  outlineOffset: -1,
});

// Firefox draws a calendar button that cannot be hidden.
export const icon = base.style({ '@supports': { '(-moz-appearance: none)': { display: 'none' } } });
