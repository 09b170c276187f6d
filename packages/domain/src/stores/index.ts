export * from './store';
export * from './store-draft';
export * from './store-fields';
export * from './store-group';
export * from './store-group-form';
