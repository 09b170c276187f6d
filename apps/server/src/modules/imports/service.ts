export { importFile, type ImportRequest } from './import-service';
