export { StoreDialogs as default } from '@regulars/ui/admin';
