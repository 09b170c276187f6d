import type { MessageFormat } from '../../message-format';

export const points = (count: number, format: MessageFormat): string =>
  format.count(count, { one: 'point', other: 'points' });
