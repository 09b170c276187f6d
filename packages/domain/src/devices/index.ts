export { describeUserAgent, deviceSchema, type Device } from './device';
export type { PairingCode } from './pairing';
