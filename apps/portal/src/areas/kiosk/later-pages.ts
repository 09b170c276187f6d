export const loadCheckInPage = (): Promise<typeof import('./CheckInPage')> =>
  import('./CheckInPage');
export const loadDashboardPage = (): Promise<typeof import('./DashboardPage')> =>
  import('./DashboardPage');

/** Fetches the rest of the journey while the customer types, so that no step waits for code. */
export function preloadLaterPages(): void {
  Promise.all([loadCheckInPage(), loadDashboardPage()]).catch(console.warn);
}
