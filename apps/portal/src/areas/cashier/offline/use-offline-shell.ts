import { useEffect } from 'react';

const CACHE = 'till';

/** Keeps this release's page, and the files that it has loaded, for the service worker to serve. */
async function keepShell(): Promise<void> {
  await navigator.serviceWorker.register('/sw.js', { scope: '/cashier/' });
  await document.fonts.ready;
  const assets = performance
    .getEntriesByType('resource')
    .map(({ name }) => new URL(name))
    .filter(
      ({ origin, pathname }) => origin === location.origin && pathname.startsWith('/assets/'),
    );
  const wanted = new Set([new URL('/', location.href), ...assets].map(String));

  const cache = await caches.open(CACHE);
  await cache.addAll([...wanted]);
  const outdated = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
}

/** Lets the till reload while offline. Browsers allow this only over HTTPS or on localhost. */
export function useOfflineShell(isEnabled: boolean): void {
  useEffect(() => {
    if (!isEnabled || !import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    keepShell().catch((error: unknown) =>
      console.warn('The till was not saved for offline use', error),
    );
  }, [isEnabled]);
}
