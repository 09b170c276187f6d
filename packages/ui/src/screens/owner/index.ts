export { OwnerLayout, type OwnerLayoutProps } from './OwnerLayout/OwnerLayout';
export {
  UnavailableScreen,
  type UnavailableScreenProps,
} from './UnavailableScreen/UnavailableScreen';
export {
  CustomerScreen,
  type CustomerActions,
  type CustomerScreenProps,
} from './CustomerScreen/CustomerScreen';
export type { DuplicateSearch } from './CustomerScreen/MergeDialog';
export {
  CustomersScreen,
  type CustomersScreenProps,
  type CustomersView,
} from './CustomersScreen/CustomersScreen';
export type { ImportStep } from './ImportScreen/import-step';
export { ImportScreen, type ImportScreenProps } from './ImportScreen/ImportScreen';
export type { PagedList } from './PagedTable/PagedTable';
export { SMS_TABS, SmsScreen, type SmsScreenProps, type SmsTab } from './SmsScreen/SmsScreen';
