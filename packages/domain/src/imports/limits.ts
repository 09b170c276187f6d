export const MAX_IMPORT_MEGABYTES = 20;
export const MAX_IMPORT_BYTES = MAX_IMPORT_MEGABYTES * 1024 * 1024;
export const MAX_IMPORT_ROWS = 200_000;
export const MAX_IMPORT_COLUMNS = 200;
/** The most that an .xlsx may unpack to. */
export const MAX_WORKBOOK_MEGABYTES = 30;
export const MAX_PREVIEWED_ROWS = 10_000;

export const FILE_TOO_LARGE = `The file is larger than ${MAX_IMPORT_MEGABYTES} MB. Split it and import each part.`;
