export * from './cashier-report';
export * from './figures';
export * from './period';
export * from './setup';
export * from './statement';
export * from './trends';
