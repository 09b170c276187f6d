import {
  ArgTypes,
  Canvas,
  Controls,
  Description,
  Heading,
  Source,
  Story,
  Subheading,
  Title,
  useOf,
  DocsContext,
} from '@storybook/addon-docs/blocks';
import type { StoryContext } from '@storybook/react-vite';
import { Fragment, use, type ReactNode } from 'react';
import { storybookTheme } from '../storybook-theme';
import { exampleFor } from './examples';

/** A screen fills a viewport and opens dialogs, so its page frames one story instead of listing all. */
function Page(): ReactNode {
  const { title, parameters } = useOf('meta', ['meta']).preparedMeta;
  const isScreen = /^(Screens|Journeys)\//.test(title);
  const example = exampleFor(parameters.fileName);
  const [, ...others] = use(DocsContext).componentStories();
  return (
    <>
      <Title />
      <Description of="meta" />
      {isScreen ? (
        <div style={{ marginBottom: 32 }}>
          <Story inline={false} height="48rem" />
        </div>
      ) : (
        <Canvas sourceState="none" />
      )}
      {example && (
        <>
          <Heading>Code</Heading>
          <Source code={example} language="tsx" />
          <Heading>Props</Heading>
          {isScreen ? <ArgTypes /> : <Controls />}
        </>
      )}
      {!isScreen &&
        others.map(
          ({ id, name, moduleExport }: { id: string; name: string; moduleExport: object }) => (
            <Fragment key={id}>
              <Subheading>{name}</Subheading>
              <Description of={moduleExport} />
              <Canvas of={moduleExport} sourceState={example ? 'hidden' : 'none'} />
            </Fragment>
          ),
        )}
    </>
  );
}

export const parameters = {
  docs: {
    theme: storybookTheme,
    page: Page,
    codePanel: true,
    // A story's own source is full of spies and fixtures. The examples compile as they stand.
    source: {
      type: 'code',
      language: 'tsx',
      transform: (_: string, story: StoryContext): string =>
        exampleFor(story.parameters.fileName) ?? '',
    },
  },
};

/** An icon or an element has no text to edit, and its control would show React's insides. */
export const argTypesEnhancers = [
  ({ argTypes, initialArgs }: StoryContext): StoryContext['argTypes'] =>
    Object.fromEntries(
      Object.entries(argTypes).map(([name, type]) => [
        name,
        '$$typeof' in Object(initialArgs[name]) || /icon$/i.test(name)
          ? { ...type, control: false }
          : type,
      ]),
    ),
];
