const examples = import.meta.glob<string>('../../packages/ui/examples/**/*.tsx', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** `screens/owner/X/X.stories.tsx` has `examples/owner/X.tsx`, and any other `X` has `examples/X.tsx`. */
export function exampleFor(storiesFile: unknown): string | undefined {
  const [, area = '', name] =
    /(?:screens\/(\w+\/).*?)?(\w+)\.stories\.tsx$/.exec(String(storiesFile)) ?? [];
  return examples[`../../packages/ui/examples/${area}${name ?? ''}.tsx`];
}
