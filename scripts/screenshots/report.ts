import type { Change } from './compare';

const SETS = {
  changed: ['baseline', 'current', 'difference'],
  added: ['current'],
  removed: ['baseline'],
} satisfies Record<Change['kind'], string[]>;

function figure(set: string, file: string): string {
  const source = `${set}/${encodeURIComponent(file)}`;
  return `<figure><figcaption>${set}</figcaption><a href="${source}"><img src="${source}" alt="${set}" loading="lazy"></a></figure>`;
}

const section = ({ file, kind }: Change): string =>
  `<h2>${file} (${kind})</h2><div>${SETS[kind].map((set) => figure(set, file)).join('')}</div>`;

/** A page that shows each change as before, after and difference. */
export const report = (changes: Change[]): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Screenshot differences</title>
<style>
  body { margin: 2rem; font: 15px system-ui, sans-serif }
  h2 { margin-top: 2rem; font-size: 1rem }
  div { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1rem }
  figure { margin: 0 }
  img { max-width: 100%; border: 1px solid #ccc }
</style>
<h1>Screenshot differences: ${changes.length}</h1>
${changes.map(section).join('\n')}
`;
