/** `2026-06-15T190000Z`: sorts by time, and has no colon, which Windows forbids in a name. */
export function fileStamp(moment: Date): string {
  return moment.toISOString().replace(/:|\.\d+/g, '');
}

export function parseFileStamp(stamp: string): Date {
  return new Date(stamp.replace(/T(\d\d)(\d\d)/, 'T$1:$2:'));
}
