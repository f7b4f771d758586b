// The engine's worker: starts Python, answers commands, and searches in the gaps between them.

import { download, stored } from "./download.js";
import { startPython } from "./python.js";

const SLICE_MS = 3;

/** @param {WorkerMessage} message */
const post = (message) => postMessage(message);

/** @param {unknown} error */
const fail = (error) => post({ type: "failure", reason: Object(error).message ?? String(error) });

async function start() {
  const { script, wasm, zip } = RUNTIME;
  const total = script.transfer + wasm.transfer + zip.transfer;
  let arrived = 0;

  /** @type {<T>(file: RuntimeFile, read: (response: Response) => Promise<T>) => Promise<T>} */
  const get = (file, read) =>
    download(file, read, (bytes) => {
      arrived += (bytes / file.size) * file.transfer;
      post({ type: "progress", fraction: Math.min(1, arrived / total) });
    });

  const bridge = await startPython(
    get(script, async (response) => new Blob([await response.blob()], { type: "text/javascript" })),
    get(wasm, (response) => WebAssembly.compileStreaming(response)),
    get(zip, (response) => response.arrayBuffer()),
  );
  // Otherwise the service worker, which the page registers next, would download them again.
  await stored();
  post({ type: "ready" });
  return bridge;
}

/** @param {import("./python.js").Bridge} bridge */
function serve(bridge) {
  // Unlike a timer, a message lets waiting commands in and then resumes with no delay.
  const { port1: wake, port2: woken } = new MessageChannel();
  let isWorking = false;

  woken.onmessage = () => {
    const end = performance.now() + SLICE_MS;
    do {
      const json = bridge.work();
      if (json === null) {
        isWorking = false;
        return;
      }
      if (json) post({ type: "reply", json, isAnswer: false });
    } while (performance.now() < end);
    wake.postMessage(null);
  };

  /** @param {string} command */
  return (command) => {
    post({ type: "reply", json: bridge.handle(command), isAnswer: true });
    if (!isWorking) wake.postMessage(null);
    isWorking = true;
  };
}

const serving = start().then(serve);
serving.catch(fail);
addEventListener("message", ({ data }) => serving.then((answer) => answer(data)).catch(fail));
