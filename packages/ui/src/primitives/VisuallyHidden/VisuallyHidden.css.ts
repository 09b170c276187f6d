import { base } from '../../theme/layered';
import { visuallyHidden } from '../../theme/mixins';

export const root = base.style(visuallyHidden);
