// The conversation with the engine: commands go out with their context, and replies are stored and passed on.

import { readLink, today } from "./link.js";
import { createMirror } from "./mirror.js";
import { previewKey } from "./preview.js";
import { write } from "./storage.js";

const MIDNIGHT_CHECK_MS = 30_000;

/** @typedef {(reply: Reply, command?: Command) => void} ReplyListener No command: news from the background. */

/**
 * @param {import("./loader.js").Loader} loader
 * @param {import("./settings.js").SettingsStore} settings
 * @param {import("./clock.js").Clock} clock
 * @param {() => void} onStorageTrouble
 */
export function createGame(loader, settings, clock, onStorageTrouble) {
  /** @type {ReplyListener[]} */
  const listeners = [];
  /** @type {{command: Command, resolve(reply: Reply): void}[]} */
  let unanswered = [];
  /** @type {Promise<unknown>} */
  let lastAnswer = Promise.resolve();
  let lastDate = today();
  let syncing = 0;
  const mirror = createMirror({ onChange: syncSoon, onTrouble: onStorageTrouble });

  const game = {
    /** @type {View | undefined} */
    view: undefined,
    send,
    /** Resolves once every command sent so far has its answer. */
    settled: () => (game.view ? lastAnswer : Promise.resolve()),
    /** @param {ReplyListener} listener */
    onReply: (listener) => listeners.push(listener),
    /** For a command that depends on every stored value. */
    rereadStorage: mirror.suspectAll,
    /** Call once all listeners are in place. */
    connect() {
      loader.onStart = open;
      loader.onReply = receive;
      if (loader.engine) open();
    },
  };

  /**
   * @param {Command} command With `quiet`, the sender shows any error itself.
   * @returns {Promise<Reply>}
   */
  function send(command) {
    loader.start();
    /** @type {Promise<Reply>} */
    const answer = new Promise((resolve) => post({ command, resolve }));
    lastAnswer = answer;
    return answer;
  }

  /** @param {(typeof unanswered)[number]} request */
  function post(request) {
    const { autoplay, verdict, coach } = settings.now;
    lastDate = today();
    unanswered.push(request);
    loader.engine?.send({
      ...{ autoplay, verdict, coach, hidden: document.hidden, today: lastDate, now: Date.now() },
      ...{ round: game.view?.round, seconds: clock.read(), stored: mirror.changes(game.view?.slot ?? "") },
      ...request.command,
    });
  }

  function open() {
    // What was asked of an engine that never started is asked again; what may have crashed one is not.
    const again = game.view ? [] : unanswered.filter(({ command }) => command.do !== "open");
    unanswered = [];
    game.view = undefined;
    mirror.forget();
    send({ do: "open", link: readLink(), seed: Math.floor(Math.random() * 2 ** 53) });
    for (const request of again) post(request);
  }

  /**
   * @param {Reply} reply
   * @param {boolean} isAnswer
   */
  function receive(reply, isAnswer) {
    const request = isAnswer ? unanswered.shift() : undefined;
    const { view, store } = reply;
    if (request?.command.do === "reset") mirror.erasePageOnly();
    if (store) mirror.store(store);
    if (store || view.round !== game.view?.round) cachePreview(view);
    game.view = view;
    clock.follow(view);
    for (const listener of listeners) listener(reply, request?.command);
    request?.resolve(reply);
  }

  /** Several storage events make one command. */
  function syncSoon() {
    clearTimeout(syncing);
    syncing = setTimeout(sync);
  }

  function sync() {
    if (loader.engine) send({ do: "sync" });
  }

  function comeBack() {
    if (!document.hidden) mirror.suspectAll();
    sync();
  }

  document.addEventListener("visibilitychange", comeBack);
  addEventListener("pageshow", (event) => event.persisted && comeBack());
  settings.onChange(sync);
  setInterval(() => today() !== lastDate && sync(), MIDNIGHT_CHECK_MS);
  return game;
}

/** @param {View} view */
function cachePreview({ piles, slot, link, title, marks, score, seconds, status, started, result }) {
  write(
    previewKey(slot),
    JSON.stringify({ piles, slot, link, title, marks, score, seconds, status, started, result }),
  );
}

/** @typedef {ReturnType<typeof createGame>} Game */
