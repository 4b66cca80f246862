// Built on its own as sw.js. It never calls skipWaiting: a new version takes over only when every
// tab of the old one has closed, so an update cannot pull files from under a run.

/** Filled in by the build. */
declare const BUILD: { readonly version: string; readonly files: readonly string[] };

// The worker's own type library cannot share a program with the DOM's.
interface WorkerEvent {
  readonly request: Request;
  readonly waitUntil: (work: Promise<unknown>) => void;
  readonly respondWith: (response: Promise<Response>) => void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { readonly claim: () => Promise<void> };
  readonly addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
};

const { scope } = self.registration;
/** Named by scope, since other copies of the page may share this host. */
const CACHE_PREFIX = `chinese-rings ${scope} `;
const cacheName = CACHE_PREFIX + BUILD.version;
/** How long a poor connection may take before the saved copy is used. */
const PATIENCE_MS = 2500;

async function saveFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map((file) => new Request(scope + file, { cache: 'no-cache' })));
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

/** An asset's name holds its hash, so a saved copy from any version is right. */
async function savedFirst(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** So that a newer build shows as soon as there is one. */
async function networkFirst(request: Request, file: string): Promise<Response> {
  const saved = await caches.match(scope + file, { cacheName, ignoreVary: true });
  if (!saved) return fetch(request);
  return new Promise((resolve) => {
    setTimeout(() => resolve(saved), PATIENCE_MS);
    fetch(request, { cache: 'no-cache' }).then(
      (response) => resolve(response.status >= 500 ? saved : response),
      () => resolve(saved),
    );
  });
}

self.addEventListener('install', (event) => event.waitUntil(saveFiles()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).replace(/^index\.html|[?#].*/g, '');
  if (file.startsWith('assets/')) event.respondWith(savedFirst(request));
  else if (BUILD.files.includes(file)) event.respondWith(networkFirst(request, file));
});

export {};
