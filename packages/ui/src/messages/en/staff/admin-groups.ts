import { defineMessages } from '../../define-messages';
import type { Texts } from '../../use-messages';

export const adminGroupsMessages = defineMessages('adminGroups', {
  searchStores: 'Search stores',
  selectedCount: ({ count, total }: { count: number; total: number }, format) =>
    `${format.number(count)} of ${format.number(total)} selected`,
  selectAll: 'Select All',
  deselectAll: 'Deselect All',
  noStoresFound: 'No stores found',
  showMoreLeft: ({ count }: { count: number }, format) =>
    `Show more (${format.number(count)} left)`,
  editGroup: 'Edit Group',
  addGroup: 'Add Group',
  saveChanges: 'Save Changes',
  createGroup: 'Create Group',
  saving: 'Saving...',
  groupName: 'Group Name',
  storesFailed: 'The stores could not be loaded',
  groupCreated: 'Group created',
  groupUpdated: 'Group updated',
  deleteGroup: 'Delete Group',
  deleteGroupDescription: ({ name }: { name: string }) =>
    `Are you sure you want to delete ${name}? This will not delete the stores within the group.`,
  deleting: 'Deleting...',
  groupDeleted: 'Group deleted',
  storeCount: ({ count }: { count: number }, format) =>
    format.count(count, { one: 'store', other: 'stores' }),
  edit: ({ name }: { name: string }) => `Edit ${name}`,
  delete: ({ name }: { name: string }) => `Delete ${name}`,
  andMore: ({ more }: { more: number }, format) => `...and ${format.number(more)} more`,
  noStoresHint: 'Edit the group to add some.',
  storeGroups: 'Store Groups',
  storeGroupsDescription: 'Label stores that belong together, such as a chain or a region.',
  searchByGroupName: 'Search by group name',
  storeGroupsLabel: 'Store groups',
  noStoreGroupsFound: 'No store groups found',
  tryAdjustingYourSearch: 'Try adjusting your search.',
  noStoreGroupsFoundDescription: 'Get started by creating a new group.',
  resultCount: ({ count }: { count: number }, format) =>
    format.count(count, { one: 'group', other: 'groups' }),
  name: 'Name',
  stores: 'Stores',
});

export type AdminGroupsTexts = Texts<typeof adminGroupsMessages>;
