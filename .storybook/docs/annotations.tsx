import { ArgTypes, Description, DocsPage, Story, Title, useOf } from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';
import { storybookTheme } from '../storybook-theme';

/** A screen fills a viewport and opens dialogs, so its page frames one story instead of listing all. */
function Page(): ReactNode {
  const { preparedMeta } = useOf('meta', ['meta']);
  if (!preparedMeta.title.startsWith('Screens/')) return <DocsPage />;
  return (
    <>
      <Title />
      <Description of="meta" />
      <Story inline={false} height="48rem" />
      <ArgTypes />
    </>
  );
}

export const parameters = { docs: { theme: storybookTheme, page: Page } };
