import { base } from '../../theme/layered';
import { hairline } from '../../theme/mixins';

const rule = { flex: 'none', alignSelf: 'stretch', margin: 0, border: 0 };

export const orientation = base.styleVariants({
  horizontal: { ...rule, borderTop: hairline },
  vertical: { ...rule, borderInlineStart: hairline },
});
