export const CUSTOMERS_PATH = '/owner/manage-customers';
export const IMPORT_PATH = `${CUSTOMERS_PATH}/import`;

export function memberPath(id: string): string {
  return `${CUSTOMERS_PATH}/${id}`;
}
