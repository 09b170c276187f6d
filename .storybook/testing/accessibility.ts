import axe, { type RunOptions } from 'axe-core';

const EVERY_RULE: RunOptions = {};
const COLOR_RULES: RunOptions = { runOnly: ['color-contrast', 'link-in-text-block'] };

async function assertAccessible(theme: string, options: RunOptions): Promise<void> {
  // The body, not the story's root: dialogs, menus and toasts render outside it.
  const { violations } = await axe.run(document.body, {
    ...options,
    resultTypes: ['violations'],
    // The report quotes each element's HTML, and finding a selector for it is slow.
    selectors: false,
    // By default each run also copies every stylesheet, which only an experimental rule reads.
    preload: { assets: ['media'] },
  });
  const problems = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary ?? ''}`),
  );
  if (problems.length > 0) {
    throw new Error(`Accessibility violations in the ${theme} theme:\n\n${problems.join('\n\n')}`);
  }
}

export const assertNoViolations = (theme: string): Promise<void> =>
  assertAccessible(theme, EVERY_RULE);

/** Only colors differ between themes, so the second theme needs only these rules. */
export const assertContrast = (theme: string): Promise<void> =>
  assertAccessible(theme, COLOR_RULES);
