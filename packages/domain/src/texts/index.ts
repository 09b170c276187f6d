export * from './automations';
export * from './limit';
export * from './permitted-hours';
export * from './replies';
export * from './schemas';
export * from './segments';
export * from './template';
