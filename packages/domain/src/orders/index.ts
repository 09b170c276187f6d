export * from './counter';
export * from './order';
export * from './order-fields';
