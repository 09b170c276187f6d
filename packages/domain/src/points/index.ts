export * from './amount';
export * from './earning';
export * from './expiry';
export * from './format-points';
export * from './hundredths';
export * from './ledger-entry';
export * from './referral';
