export { adjustBalance } from './account-service';
