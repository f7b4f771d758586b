// Starts the engine, and shows how that goes: progress, or a failure with Retry.

import { find } from "./dom.js";
import { startEngine } from "./engine.js";

/**
 * @param {string} reason
 * @param {() => void} retry
 */
export function showFailure(reason, retry) {
  document.documentElement.dataset.engine = "failed";
  find("#failure").hidden = false;
  find("#failure span").textContent = `${reason.slice(0, 160).replace(/\.$/, "")}.`;
  find("[data-do=retry]").onclick = retry;
}

export function createLoader() {
  const progress = /** @type {HTMLProgressElement} */ (find("progress"));
  const loader = {
    /** @type {import("./engine.js").Engine | undefined} */
    engine: undefined,
    /** Called for each new engine, the one after a Retry too. */
    onStart() {},
    /** @type {(reply: Reply, isAnswer: boolean) => void} */
    onReply() {},
    start() {
      if (loader.engine) return;
      document.documentElement.dataset.engine = "loading";
      find("#failure").hidden = true;
      find("#loading").hidden = false;
      progress.value = 0;
      loader.engine = startEngine({
        onProgress(fraction) {
          progress.value = fraction;
        },
        onReady() {
          progress.value = 1;
        },
        onFail(reason) {
          loader.engine = undefined;
          showFailure(reason, loader.start);
        },
        onReply: (reply, isAnswer) => loader.onReply(reply, isAnswer),
      });
      loader.onStart();
    },
  };
  return loader;
}

/** @typedef {ReturnType<typeof createLoader>} Loader */
