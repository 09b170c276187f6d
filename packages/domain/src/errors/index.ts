export * from './error-body';
export * from './error-routing';
export * from './form-errors';
