export { validateOfferValue } from './offer-value';
export * from './reward';
export * from './reward-fields';
export * from './reward-state';
