export {
  AdminDashboardScreen,
  type AdminDashboardScreenProps,
} from './AdminDashboardScreen/AdminDashboardScreen';
export { AdminLayout, type AdminLayoutProps } from './AdminLayout/AdminLayout';
export type { AdminActions } from './AdminsScreen/AdminDialogs';
export { AdminsScreen, type AdminsScreenProps } from './AdminsScreen/AdminsScreen';
export {
  AuditLogScreen,
  type AuditLogScreenProps,
  type AuditLogView,
} from './AuditLogScreen/AuditLogScreen';
export type { GroupActions, GroupChanges } from './GroupsScreen/GroupDialogs';
export { GroupsScreen, type GroupsScreenProps } from './GroupsScreen/GroupsScreen';
export type { OwnerActions, OwnerChanges } from './OwnersScreen/owner-actions';
export { OwnersScreen, type OwnersScreenProps, type OwnersView } from './OwnersScreen/OwnersScreen';
export type { Fetched, OpenDialog } from './parts/fetched';
export {
  AUDIT_ENTRIES_PER_PAGE,
  CARDS_PER_PAGE,
  STORES_PER_PAGE,
  type ListView,
} from './parts/list-view';
export type { StoreActions, StoreChanges, StoreDialogData } from './StoresScreen/store-actions';
export { StoreDialogs } from './StoresScreen/StoreDialogs';
export { StoresScreen } from './StoresScreen/StoresScreen';
export {
  StoresScreenBase,
  type StoresScreenBaseProps,
  type StoresScreenProps,
  type StoresView,
} from './StoresScreen/StoresScreenBase';
export {
  SystemHealthScreen,
  type SystemHealthScreenProps,
} from './SystemHealthScreen/SystemHealthScreen';
export {
  StoreHealthScreen,
  type StoreHealthScreenProps,
} from './StoreHealthScreen/StoreHealthScreen';
