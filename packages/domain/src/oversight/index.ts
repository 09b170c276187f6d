export * from './audit-entry';
export * from './deletion-impact';
export * from './overview';
