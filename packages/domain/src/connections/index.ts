export {
  connectionSchema,
  SERVICE_NAMES,
  SERVICES,
  unlinkedSaleSchema,
  type Connection,
  type Service,
  type UnlinkedSale,
} from './connection';
