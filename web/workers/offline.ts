// The service worker. It keeps one whole version of the site, and never touches the save.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const FILES: string[];
declare const CONTENTS_HASH: string;

/** Another copy of the site on the same host has caches of its own. */
const PREFIX = `quadrille ${self.registration.scope} `;
const CACHE = PREFIX + CONTENTS_HASH;

async function download(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOlderVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  // Some hosts redirect index.html, so it is kept under the folder's own address.
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
