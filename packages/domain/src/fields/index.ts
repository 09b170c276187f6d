export { MAX_NAME_LENGTH } from './requests';
