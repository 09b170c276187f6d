export * from './auth';
export type {
  Call,
  CallInput,
  CallOutput,
  CallRequest,
  Caller,
  Method,
  PagedCall,
  PagedItem,
} from './call';
export * from './cashiers';
export * from './connections';
export * from './developers';
export * from './devices';
export * from './earning';
export * from './gifts';
export * from './imports';
export * from './kiosk';
export * from './locations';
export * from './me';
export * from './members';
export * from './orders';
export * from './oversight';
export * from './own-store';
export * from './password-links';
export * from './platform-admins';
export * from './program';
export * from './promotions';
export * from './redemptions';
export * from './registers';
export * from './reports';
export * from './rewards';
export * from './sales';
export * from './staff';
export * from './store-groups';
export * from './store-owners';
export * from './stores';
export * from './system';
export * from './texts';
