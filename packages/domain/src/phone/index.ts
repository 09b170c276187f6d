export * from './phone';
export * from './phone-field';
