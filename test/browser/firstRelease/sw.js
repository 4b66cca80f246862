// The service worker of release 1.0.0, which browsers still hold, with a shorter list of files.
const FILES = ['', 'assets/panel.js'];
const { scope } = self.registration;
const CACHE_PREFIX = `chinese-rings ${scope} `;
const cacheName = `${CACHE_PREFIX}0462f2dd8c06`;

async function saveFiles() {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => new Request(scope + file, { cache: 'no-cache' })));
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

async function savedFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function networkFirst(request, file) {
  const saved = await caches.match(scope + file, { cacheName, ignoreVary: true });
  if (!saved) return fetch(request);
  return new Promise((resolve) => {
    setTimeout(() => resolve(saved), 2500);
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
  else if (FILES.includes(file)) event.respondWith(networkFirst(request, file));
});
