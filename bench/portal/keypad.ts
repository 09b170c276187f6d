import type { Page } from 'playwright';

const SLOWDOWN = 4;
const KEYS = ['2', '0', '2', '5', '5', '5', '0', '1', '4', '7', 'Clear'];
const ROUNDS = 4;
const PAUSE_MS = 250;
/** The browser reports in steps of 8 ms, and says nothing of a press that is faster than this. */
const SHORTEST_REPORTED_MS = 16;

interface Interaction extends PerformanceEntry {
  interactionId: number;
}

/** Milliseconds from each tap to the next paint, as the Event Timing API reports them. */
export async function timeKeyPresses(page: Page): Promise<number[]> {
  const slowest = await page.evaluateHandle((durationThreshold) => {
    const byInteraction = new Map<number, number>();
    const options = { type: 'event', durationThreshold };
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries() as Interaction[]) {
        if (id) byInteraction.set(id, Math.max(duration, byInteraction.get(id) ?? 0));
      }
    }).observe(options);
    return byInteraction;
  }, SHORTEST_REPORTED_MS);

  // Found first, because Playwright's own searches would compete for the slowed processor.
  const points = [];
  for (const name of KEYS) {
    const box = await page.getByRole('button', { name, exact: true }).boundingBox();
    if (!box) throw new Error(`The key "${name}" is not on screen.`);
    points.push({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const taps = Array<typeof points>(ROUNDS).fill(points).flat().slice(0, -1);
  for (const { x, y } of taps) {
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(PAUSE_MS);
  }
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  const typed = await page.getByRole('textbox').inputValue();
  if (typed !== '(202) 555-0147') throw new Error(`The keypad typed "${typed}".`);
  const reported = await slowest.evaluate((byInteraction) => [...byInteraction.values()]);
  return taps.map((_, index) => reported[index] ?? SHORTEST_REPORTED_MS);
}

/** The same taps on native buttons that fill an input: what this machine needs for no work at all. */
export async function timeBareKeyPresses(page: Page): Promise<number[]> {
  const keys = [...new Set(KEYS)].map(
    (key) => `<button style="width: 5em; height: 5em">${key}</button>`,
  );
  await page.goto('about:blank');
  await page.setContent(`<input style="font-size: 3em"><p>${keys.join('')}</p>
    <script>
      let digits = '';
      document.onclick = ({ target: { textContent: key } }) => {
        digits = key === 'Clear' ? '' : digits + key;
        document.querySelector('input').value = digits.replace(/(...)(...)/, '($1) $2-');
      };
    </script>`);
  return timeKeyPresses(page);
}
