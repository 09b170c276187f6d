import type { Browser, Page, Response } from 'playwright';

const QUIET_MS = 1500;
const TIMEOUT_MS = 60_000;

/** One person's time in the portal, from an empty cache. */
export interface Visit {
  page: Page;
  /** Every script response so far, whoever asked for it. */
  scripts: Response[];
  /** Waits until no skeleton is left and no script has arrived for a while. */
  settle: () => Promise<void>;
}

export async function startVisit(browser: Browser, baseURL: string): Promise<Visit> {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  const scripts: Response[] = [];
  context.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response);
  });
  const page = await context.newPage();

  async function settle(): Promise<void> {
    await page.getByRole('heading', { level: 1 }).first().waitFor();
    await page.waitForFunction(() => !document.querySelector('[data-skeleton]'));
    const seen = scripts.length;
    await page.waitForTimeout(QUIET_MS);
    if (scripts.length > seen) await settle();
  }
  return { page, scripts, settle };
}

/** The sum of every shift since the page loaded that no input explains. */
export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    const shifts = observer.takeRecords() as (PerformanceEntry & {
      value: number;
      hadRecentInput: boolean;
    })[];
    return shifts.reduce((sum, shift) => sum + (shift.hadRecentInput ? 0 : shift.value), 0);
  });
}
