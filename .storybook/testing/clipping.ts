import { expect } from 'vitest';
import { SWITCH_LANGUAGE } from '../with-theme';

/** Users' own words may be cut short with an ellipsis. Anything else must fit, as must the page. */
function isClipped(element: HTMLElement): boolean {
  const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const { textOverflow, display } = getComputedStyle(element);
  if (!hasText || element.clientWidth <= 1 || display === 'inline') return false;
  const isOurs = element.closest('button, label') !== null;
  return element.scrollWidth > element.clientWidth + 1 && (isOurs || textOverflow !== 'ellipsis');
}

/** Switches the story as it stands, so that what its play function opened stays open. */
export async function assertFitsInSpanish(): Promise<void> {
  window.dispatchEvent(new CustomEvent(SWITCH_LANGUAGE, { detail: 'es' }));
  await expect.poll(() => document.querySelector('[lang="es-US"]')).not.toBeNull();
  const clipped = [...document.body.querySelectorAll<HTMLElement>('*')].filter(isClipped);
  expect(
    clipped.map(({ textContent }) => textContent),
    'Clipped in Spanish',
  ).toEqual([]);
  expect(
    document.documentElement.scrollWidth,
    'The width of the page in Spanish',
  ).toBeLessThanOrEqual(window.innerWidth);
}
