export * from './promotion';
export * from './promotion-fields';
export * from './promotion-state';
