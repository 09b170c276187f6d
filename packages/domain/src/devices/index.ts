export { describeUserAgent, deviceSchema, type Device } from './device';
