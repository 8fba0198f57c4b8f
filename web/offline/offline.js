// Keeps the game for when there is no network. `scripts/web` fills in the version and the list of files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `via-libre ${worker.registration.scope} `;
const CACHE = FAMILY + "@VERSION@";
const FILES = "@FILES@".split(" ");
/** How long a poor connection may hold up the start. */
const PATIENCE_MS = 3000;

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** The version before stays, for a tab that is still running it. */
async function tidy() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page is asked for first, since it names the version. A version's own files never change.
 * @param {Request} request
 */
async function answer(request) {
  if (request.mode !== "navigate") return (await caches.match(request)) ?? fetch(request);
  const options = { cache: /** @type {const} */ ("no-cache"), signal: AbortSignal.timeout(PATIENCE_MS) };
  const fresh = await fetch(request, options).catch(() => undefined);
  if (fresh && fresh.status < 500) return fresh;
  return (await caches.match("./", { cacheName: CACHE })) ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(tidy()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
