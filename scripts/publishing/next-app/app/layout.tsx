import { UiProvider } from '@regulars/ui';
import { messages } from '@regulars/ui/es';
import type { ReactNode } from 'react';
import './globals.css';
import { RouterLink } from './RouterLink';

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="es-US">
      <body>
        <UiProvider
          locale="es-US"
          messages={messages}
          linkComponent={RouterLink}
          brandColor="#1d4ed8"
        >
          {children}
        </UiProvider>
      </body>
    </html>
  );
}
