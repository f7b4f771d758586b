// The round's elapsed time. The page stores it, since a page that is closing can't wait for a worker.

import { showTime } from "./status.js";
import { read, write } from "./storage.js";

const TICK_MS = 250;
// A longer gap between ticks is the device sleeping.
const LONGEST_TICK_MS = 2000;
const STORE_EVERY_MS = 5000;

export function createClock() {
  /** @type {View | undefined} */
  let view;
  let elapsed = 0;
  let stored = 0;
  let lastTick = 0;
  let timer = 0;
  /** @type {Set<unknown>} */
  const holds = new Set();

  const seconds = () => Math.floor(elapsed / 1000);

  function tick() {
    if (!timer) return;
    const gap = performance.now() - lastTick;
    lastTick += gap;
    if (gap < LONGEST_TICK_MS) elapsed += gap;
    if (elapsed - stored > STORE_EVERY_MS) store();
    showTime(seconds());
  }

  /** Another tab may have played on. */
  function catchUp() {
    const [round, milliseconds] = (read(`clock:${view?.slot}`) ?? "").split(" ");
    if (round === view?.round && Number.isSafeInteger(Number(milliseconds))) {
      elapsed = Math.max(elapsed, Number(milliseconds));
    }
  }

  function store() {
    if (!view || view.result || elapsed === stored) return;
    catchUp();
    stored = elapsed;
    write(`clock:${view.slot}`, `${view.round} ${Math.floor(elapsed)}`);
  }

  function runOrRest() {
    const running = view?.started && !view.result && !holds.size && !document.hidden;
    if (running && !timer) {
      lastTick = performance.now();
      timer = setInterval(tick, TICK_MS);
    } else if (!running && timer) stop();
  }

  function stop() {
    tick();
    store();
    clearInterval(timer);
    timer = 0;
  }

  document.addEventListener("visibilitychange", runOrRest);
  addEventListener("pageshow", runOrRest);
  addEventListener("pagehide", stop);

  return {
    read() {
      tick();
      return seconds();
    },
    /** @param {View} next */
    follow(next) {
      if (next.round !== view?.round) {
        if (next.slot !== view?.slot) store();
        elapsed = 0;
      }
      if (next.result && view?.round === next.round && !view.result) write(`clock:${next.slot}`, null);
      view = next;
      const before = elapsed;
      if (next.result) elapsed = next.seconds * 1000;
      else {
        catchUp();
        elapsed = Math.max(elapsed, next.seconds * 1000);
      }
      if (elapsed !== before) stored = elapsed;
      if (next.result || !next.started) lastTick = performance.now();
      runOrRest();
      showTime(seconds());
    },
    /**
     * The clock stands still while anything holds it.
     * @param {unknown} holder
     * @param {boolean} held
     */
    hold(holder, held) {
      if (held) holds.add(holder);
      else holds.delete(holder);
      runOrRest();
    },
  };
}

/** @typedef {ReturnType<typeof createClock>} Clock */
