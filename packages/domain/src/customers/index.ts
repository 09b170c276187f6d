export * from './customer';
export * from './profile';
export * from './sms-consent';
