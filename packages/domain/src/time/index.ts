export * from './calendar';
export * from './format-time';
export * from './local-date';
export * from './plain-date';
