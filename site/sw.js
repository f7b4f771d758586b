// Serves the game offline. Files are kept under their content's hash, so versions share what did not
// change and can never be mixed.

import { openCache } from "./js/worker/cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(".", location.href);

/** Files in assets/ have a hash in their name already. @param {string} path */
function keyOf(path) {
  return new URL(path.startsWith("assets/") ? path : `${path}?${FILES[path]}`, root).href;
}

/** Downloads whatever the cache lacks. Rejects unless it then holds this version whole. */
async function fill() {
  const cache = await openCache(root);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(FILES).filter((path) => !kept.has(keyOf(path)));
  await Promise.all(
    missing.map(async (path) => {
      /** @param {RequestCache} cache */
      const get = (cache) => fetch(new URL(path, root), { cache, integrity: FILES[path] });
      // The HTTP cache's copy will do, unless it is another version's.
      const response = await get("force-cache").catch(() => get("reload"));
      // A copy drops the mark of a host's redirect, which would make it unfit for opening a page.
      await cache.put(keyOf(path), new Response(response.body, response));
    }),
  );
}

async function dropOtherVersions() {
  const cache = await openCache(root);
  const ours = new Set(Object.keys(FILES).map(keyOf));
  const others = (await cache.keys()).filter((request) => !ours.has(request.url));
  await Promise.all(others.map((request) => cache.delete(request)));
}

/** @type {(path: string, request: Request) => Promise<Response>} */
async function respond(path, request) {
  // Compiled WebAssembly lies beside the HTTP cache's copy, where the first visit left it.
  const warm = request.cache === "only-if-cached" ? await fetch(request).catch(() => null) : null;
  if (warm?.ok) return warm;
  const kept = await openCache(root)
    .then((cache) => cache.match(keyOf(path), { ignoreVary: true }))
    .catch(() => null);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherVersions().then(() => worker.clients.claim())),
);

worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  // Each visit asks, since a neighbour on this origin may have emptied the cache.
  if (event.data === "fill") event.waitUntil(fill().then(() => event.source?.postMessage("filled")));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const path = address.slice(root.href.length);
  if (request.method === "GET" && address.startsWith(root.href) && Object.hasOwn(FILES, path)) {
    event.respondWith(respond(path, request));
  }
});
