/** What a cashier should know before logging out. Nothing when every award has been sent. */
export function unsentWarning(count: number): string | undefined {
  if (count === 0) return undefined;
  const subject = count === 1 ? '1 award has' : `${count} awards have`;
  return `${subject} not been sent. Unsent awards stay on this device until a cashier of this store signs in here.`;
}
