// Keeps the game, so that it starts at once on any connection or none. `scripts/web` fills in the version and its files.
//
// A new version has a new copy of this script. The browser installs that behind the running game, for the next start.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const VERSION = "@VERSION@";
const FAMILY = `via-libre ${scope} `;
const CACHE = FAMILY + VERSION;
const PAGE = "index.html";
const FILES = "@FILES@".split(" ");

/** @param {string} file */
async function fetchWhole(file) {
  // A version's own files never change, and on a first visit the browser has just had them.
  const response = await fetch(file, { cache: file.startsWith(`${VERSION}/`) ? "force-cache" : "no-cache" });
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  const body = await response.blob();
  if (file === PAGE && !(await body.text()).includes(`${VERSION}/`)) throw new Error("the host has another version's page");
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** Nothing is kept until all has come, so a version is whole or absent. */
async function keep() {
  const responses = await Promise.all(FILES.map(fetchWhole));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
  await worker.skipWaiting();
}

/** The version before stays, for a tab that is still running it. */
async function tidy() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  const kept = await caches.match(file, FILES.includes(file) ? { cacheName: CACHE } : {});
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(tidy()));
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  const file = url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  // Whatever else the host has beside the game is left to the browser.
  const isOurs = FILES.includes(file) || (mode !== "navigate" && /^\d+\//.test(file));
  if (method === "GET" && url.startsWith(scope) && isOurs) event.respondWith(answer(event.request, file));
});
