/**
 * The cache that the engine's worker and the service worker share. Projects on one origin share
 * Cache Storage too, so the name says whose it is, and which copy of the game.
 * @param {URL} root
 */
export async function openCache(root) {
  return caches.open(`freecell:${root.pathname}`);
}
