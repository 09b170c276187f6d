export * from './redeemed-offer';
export * from './redemption';
export * from './redemption-status';
