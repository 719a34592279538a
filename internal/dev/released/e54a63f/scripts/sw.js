// Keeps one whole version of the site for use offline. The build puts RELEASE above this.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, may share the origin.
const cachePrefix = `nqueens ${scope} `;
const cacheName = cachePrefix + RELEASE.version;

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

// Everything is checked with the server, not taken from the HTTP cache, and
// against its hash, so that a deploy under way can't leave a mixture.
async function install() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !Object.keys(RELEASE.required).every((file) => html.includes(file))) {
    throw new Error("index.html is from another version");
  }
  const cache = await caches.open(cacheName);
  await cache.addAll(Object.entries(RELEASE.required).map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity })));
  await Promise.allSettled(RELEASE.optional.map((file) => cache.add(new Request(file, { cache: "no-cache" }))));
  await cache.put(scope, new Response(html, { headers: page.headers }));
}

// The version before stays, for tabs that still run it.
async function activate() {
  const older = (await ourCaches()).filter((name) => name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  for (const name of [cacheName, ...(await ourCaches())]) {
    const cached = await caches.match(address, { cacheName: name, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
