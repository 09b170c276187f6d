export * from './account';
export * from './account-fields';
export * from './credentials';
export * from './owner-stats';
