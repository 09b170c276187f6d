export * from './member';
export * from './member-fields';
export * from './member-list';
