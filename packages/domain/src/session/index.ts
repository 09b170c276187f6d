export * from './login-outcome';
export * from './navigation';
