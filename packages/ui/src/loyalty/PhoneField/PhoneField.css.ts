import { style } from '../../theme/layered';
import { tabularFigures } from '../../theme/mixins';

export const control = style(tabularFigures);
