export const loadCheckInPage = (): Promise<typeof import('./CheckInPage')> =>
  import('./CheckInPage');
export const loadDashboardPage = (): Promise<typeof import('./DashboardPage')> =>
  import('./DashboardPage');

/** Fetches the rest of the journey once the number is typed: any sooner, and it would slow the keys. */
export function preloadLaterPages(): void {
  Promise.all([loadCheckInPage(), loadDashboardPage()]).catch(console.warn);
}
