export const ADMIN_PATHS = {
  dashboard: '/admin/dashboard',
  stores: '/admin/stores',
  owners: '/admin/store-owners',
  groups: '/admin/store-groups',
  admins: '/admin/platform-admins',
  audit: '/admin/audit',
  storeHealth: '/admin/store-health',
  health: '/admin/health',
} as const;

/** The stores page, with this store highlighted. */
export function storeHref(storeId: string): string {
  return `${ADMIN_PATHS.stores}?search=${encodeURIComponent(storeId)}`;
}

/** The owners page, with this owner, or this store's owners, highlighted. */
export function ownersHref(ownerOrStoreId: string): string {
  return `${ADMIN_PATHS.owners}?search=${encodeURIComponent(ownerOrStoreId)}`;
}
