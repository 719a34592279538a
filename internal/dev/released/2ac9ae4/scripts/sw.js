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

/** Any open tab may run an older version, so those go only when a visit finds no other. @param {string} visitor */
async function tidy(visitor) {
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await worker.clients.matchAll()).some(({ id }) => id !== visitor)) return;
  for (const name of await ourCaches()) if (name !== cacheName) await caches.delete(name);
}

// Browsers keep a service worker whose file is gone, and it would hide the next site at this address.
async function letGoIfGone() {
  try {
    const response = await fetch("sw.js", { cache: "no-cache" });
    const gone = response.ok ? !(await response.text()).includes("nqueens") : [404, 410].includes(response.status);
    if (!gone) return;
  } catch {
    return; // offline
  }
  for (const name of await ourCaches()) await caches.delete(name);
  await worker.registration.unregister();
}

// On this machine, where projects take turns on a port, the answer is quick enough to wait for.
const patience = /^(127\.|\[::1\]$)|(^|\.)localhost$/.test(location.hostname) ? 1000 : 0;

/** @param {Request} request @param {string} address */
async function respond(request, address) {
  for (const name of [cacheName, ...(await ourCaches())]) {
    const cached = await caches.match(address, { cacheName: name, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const file = address.slice(scope.length);
  const ours = address.startsWith(scope) && (file === "" || /^assets\/\w+-[0-9a-f]{12}\./.test(file) || RELEASE.optional.includes(file));
  /** @type {Promise<unknown>} */
  let checked = Promise.resolve();
  if (request.mode === "navigate") {
    const checking = letGoIfGone();
    checked = Promise.race([checking, new Promise((resolve) => setTimeout(resolve, patience))]);
    event.waitUntil(checking.then(() => tidy(event.resultingClientId)));
  }
  if (ours && request.method === "GET") event.respondWith(checked.then(() => respond(request, address)));
});
