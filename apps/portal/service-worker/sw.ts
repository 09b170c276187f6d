// Lets a till, or a member's card, open while offline. The network always comes first, so it never serves a stale
// release, and no call of the API is touched. The page fills the cache: see `use-offline-shell.ts`.

declare const self: ServiceWorkerGlobalScope;

async function networkThenCache(request: Request, cacheKey: string): Promise<Response> {
  const cached = (): Promise<Response | undefined> => caches.match(cacheKey, { ignoreVary: true });
  return fetch(request).catch(async () => (await cached()) ?? Response.error());
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.mode === 'navigate') {
    event.respondWith(networkThenCache(request, pathname.startsWith('/m/') ? '/member.html' : '/'));
  } else if (origin === self.location.origin && /^\/(assets|api\/logos)\//.test(pathname)) {
    event.respondWith(networkThenCache(request, pathname));
  }
});

export {};
