// Keeps the whole site for use offline. It imports nothing, so that it runs as a classic script.

/** Put in front by `paddock-web`, which alone knows the plugins' files. */
declare const STOCK: { readonly edition: string; readonly paths: readonly string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;

/** Several copies of the site may share an origin, and with it their caches. */
const PREFIX = `paddock ${scope} `;
const CACHE = PREFIX + STOCK.edition;

/** A connection that is slower than this is as good as none. */
const PATIENCE_MS = 3000;

worker.addEventListener('install', (event) => event.waitUntil(stockUp()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  const path = event.request.url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  if (event.request.url.startsWith(scope) && STOCK.paths.includes(path)) {
    event.respondWith(answer(event.request, path));
  }
});

async function stockUp(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(STOCK.paths.map((path) => new Request(path, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

async function takeOver(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** An asset's name changes with its content. The rest is fetched anew, so a new plugin shows at once. */
async function answer(request: Request, path: string): Promise<Response> {
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  // A browser refuses a page that was kept along with its redirection.
  const copy = new Response(kept.body, kept);
  if (path.startsWith('assets/')) return copy;
  const fresh = fetch(request).then((response) => (response.status < 400 ? response : copy));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.catch(() => copy), late]);
}
