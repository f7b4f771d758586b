// Registers the service worker, and tells the page what it has done.

/**
 * @typedef {object} OfflineListeners
 * @property {() => void} onReady The game has just become playable offline.
 * @property {(apply: () => void) => void} onUpdate A new version waits; `apply` reloads into it.
 */

/** @param {OfflineListeners} listeners */
export async function keepOffline(listeners) {
  try {
    await register(navigator.serviceWorker, listeners);
  } catch {
    // Private windows and other sites' frames may deny service workers. The game then needs its network.
  }
}

/** @type {(workers: ServiceWorkerContainer, listeners: OfflineListeners) => Promise<void>} */
async function register(workers, { onReady, onUpdate }) {
  const registration = await workers.register("sw.js");
  const isFirstVisit = !registration.active;
  let isApplying = false;

  function apply() {
    isApplying = true;
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  }

  function offerUpdate() {
    if (registration.waiting && registration.active) onUpdate(apply);
    registration.installing?.addEventListener("statechange", offerUpdate, { once: true });
  }

  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (isApplying) location.reload();
    // Another tab took the update. This one goes on with what it has loaded until its player agrees.
    else if (controller) onUpdate(apply);
    controller = workers.controller;
  });
  registration.addEventListener("updatefound", offerUpdate);
  offerUpdate();

  // An installed game may stay open for weeks, with no page load to look for a new version.
  const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForUpdate);
  if (!isFirstVisit) lookForUpdate();

  workers.onmessage = () => {
    document.documentElement.dataset.offline = "ready";
    if (isFirstVisit) onReady();
  };
  (await workers.ready).active?.postMessage("fill");
}
