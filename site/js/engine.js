// The page's end of the engine's worker.

// Silence for this long is a failure. A slow line is not, as long as bytes keep coming.
const STALL_MS = 20_000;

/**
 * @typedef {object} EngineListeners
 * @property {(fraction: number) => void} onProgress
 * @property {() => void} onReady
 * @property {(reason: string) => void} onFail Called at most once; the engine has then stopped.
 * @property {(reply: any, isAnswer: boolean) => void} onReply One answer for each command, in order,
 *   with the results of background searches in between.
 */

/** @typedef {{send(command: object): void, stop(): void}} Engine */

/**
 * Commands may be sent at once: they wait until Python is up.
 * @param {EngineListeners} listeners
 * @returns {Engine}
 */
export function startEngine({ onProgress, onReady, onFail, onReply }) {
  /** @type {Worker | undefined} */
  let worker;
  let watchdog = 0;

  function stop() {
    clearTimeout(watchdog);
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
  }

  /** @param {string} reason */
  function fail(reason) {
    stop();
    onFail(reason);
  }

  function watch() {
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, STALL_MS, "The download stalled");
  }

  try {
    worker = new Worker(BUILD.worker, { type: "module" });
    worker.onerror = (event) => fail(event.message || "The engine's script did not load");
    worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
      if (data.type === "reply") onReply(JSON.parse(data.json), data.isAnswer);
      else if (data.type === "failure") fail(data.reason);
      else if (data.type === "ready") {
        clearTimeout(watchdog);
        onReady();
      } else {
        watch();
        onProgress(data.fraction);
      }
    };
    watch();
  } catch {
    watchdog = setTimeout(fail, 0, "This page may not start a worker");
  }
  return { send: (command) => worker?.postMessage(JSON.stringify(command)), stop };
}
