export * from './cells';
export { IMPORT_FIELDS, type ColumnMapping, type ImportField } from './columns';
export { DATE_ORDERS, type DateOrder } from './dates';
export * from './import-record';
export * from './layout';
export * from './limits';
export { DECIMAL_MARKS, type DecimalMark } from './numbers';
export * from './read-row';
export * from './sheet';
