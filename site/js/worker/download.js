// Gets the runtime's files and keeps them for offline play, so that they are downloaded only once.

import { openCache } from "./cache.js";

const root = new URL("..", location.href);
const cache = openCache(root).catch(() => null);

/** @type {Promise<unknown>[]} */
const writes = [];

/**
 * @template T
 * @param {RuntimeFile} file
 * @param {(response: Response) => Promise<T>} read
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<T>}
 */
export async function download(file, read, onBytes) {
  const url = new URL(file.url, root);
  const kept = await (await cache)?.match(url).catch(() => null);
  if (kept) {
    onBytes(file.size);
    if (!file.url.endsWith(".wasm")) return read(kept);
    // Chromium keeps compiled WebAssembly only for a response that came by `fetch`. This one is answered
    // with the same file by a cache or by the service worker, and never reaches the network.
    const fetched = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    return read(fetched?.ok ? fetched : kept);
  }
  // After a failure, the HTTP cache may hold the bad answer.
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`Part of it did not download (error ${response.status})`);
  const copy = response.clone();
  const [size, result] = await Promise.all([count(response.clone(), onBytes), read(response)]);
  if (size !== file.size) throw new Error("Part of it arrived damaged");
  writes.push(Promise.resolve((await cache)?.put(url, copy)).catch(() => {}));
  return result;
}

/** Settles once every download is in the cache, or has been refused a place there. */
export function stored() {
  return Promise.all(writes);
}

/** @type {(response: Response, onBytes: (bytes: number) => void) => Promise<number>} */
async function count(response, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    onBytes(chunk.value.length);
  }
  return size;
}
