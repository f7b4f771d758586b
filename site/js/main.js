// Wiring: makes the parts, and says what each button and each reply does.

import { createClock } from "./clock.js";
import { createControls } from "./controls.js";
import { find, html } from "./dom.js";
import { talkToHost } from "./embed.js";
import { createGame } from "./game.js";
import { readLink } from "./link.js";
import { announce, clearToast, dismiss, notify, toast } from "./notices.js";
import { keepOffline } from "./offline.js";
import { openBoards } from "./panels/boards.js";
import { openDaily } from "./panels/daily.js";
import { openData } from "./panels/data.js";
import { openDeal } from "./panels/deal.js";
import { openHelp } from "./panels/help.js";
import { openMenu } from "./panels/menu.js";
import { askToGiveUp, askToReplace, pause } from "./panels/questions.js";
import { createResult } from "./panels/result.js";
import { createReview } from "./panels/review.js";
import { openSettings } from "./panels/settings.js";
import { openStatistics } from "./panels/statistics.js";
import { createTable } from "./table.js";

/**
 * @typedef {object} App
 * @property {import("./game.js").Game} game
 * @property {import("./settings.js").SettingsStore} settings
 * @property {import("./clock.js").Clock} clock
 * @property {import("./table.js").Table} table
 * @property {(action: string) => void} run
 * @property {(choice: Partial<Settings>) => void} choose
 */

// These are about the cards on the table, so before the engine is up they are held like a move.
const ON_THE_TABLE = ["undo", "redo", "restart", "finish", "hint", "auto", "rescue"];
const DEALING = ["new", "again", "next", "resume"];

/**
 * @param {import("./settings.js").SettingsStore} settings
 * @param {import("./board/render.js").Board} board
 * @param {import("./loader.js").Loader} loader
 */
export function start(settings, board, loader) {
  const clock = createClock();
  const warnUnsaved = once(() =>
    notify("unsaved", "This browser is not saving your game: its storage is blocked or full."),
  );
  const game = createGame(loader, settings, clock, warnUnsaved);
  const table = createTable(board, game, settings, run);
  /** @type {App} */
  const app = {
    game,
    settings,
    clock,
    table,
    run,
    choose: (choice) => settings.choose(choice) || warnUnsaved(),
  };
  const review = createReview(app);

  /** @type {Record<string, (app: App) => void>} */
  const actions = {
    boards: openBoards,
    daily: openDaily,
    data: openData,
    deal: openDeal,
    "give-up": askToGiveUp,
    help: openHelp,
    menu: openMenu,
    "other-tap": () => app.choose({ tap: settings.now.tap === "move" ? "select" : "move" }),
    pause,
    result: createResult(app),
    review: review.open,
    settings: openSettings,
    statistics: openStatistics,
  };

  /** @param {string} action */
  function run(action) {
    if (ON_THE_TABLE.includes(action)) table.hand.locked || table.hand.run(action);
    else if (DEALING.includes(action)) game.send({ do: action });
    else actions[action]?.(app);
  }

  game.onReply((reply, command) => tell(app, reply, command));
  createControls(app);
  talkToHost(game);
  const goOffline = once(() =>
    keepOffline({
      onReady: () => find("#toast").childElementCount || toast("Ready to play offline."),
      onUpdate: (apply) => notify("update", "A new version is ready.", { label: "Update", run: apply }),
    }),
  );
  game.onReply((_reply, command) => {
    if (command?.do !== "open") return;
    document.documentElement.dataset.engine = "ready";
    if (settings.problem) notify("settings", settings.problem);
    goOffline();
  });

  addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest?.("[data-do]:not([aria-disabled=true], #toast *)");
    if (button) run(button.getAttribute("data-do") ?? "");
  });
  addEventListener("hashchange", () => {
    const link = readLink();
    if (link.board !== undefined || link.challenge !== undefined) game.send({ do: "go", link });
  });
  addEventListener("storage", ({ key }) => key?.endsWith(":settings") && settings.reload());
  if (!loader.engine && document.documentElement.dataset.engine === "loading")
    startAtFirstInput(board, loader);
  game.connect();
  loadLateArt();
}

/**
 * Shows and says whatever words a reply has for the player.
 * @param {App} app
 * @param {Reply} reply
 * @param {Command} [command]
 */
function tell(app, { view, say, notice, error, warning, offer, ask, steps, dealt, challenged }, command) {
  if (steps || dealt) clearToast();
  if (steps || dealt) for (const kind of ["link", "challenge"]) dismiss(kind);
  if (dealt) dismiss("today");
  if (say) announce(say);
  if (notice) toast(notice);
  if (error && command?.do === "open") notify("link", error);
  else if (error && !command?.quiet) toast(error);
  if (warning) notify("aside", warning);
  if (offer) {
    const { text, label, link } = offer;
    notify("today", text, { label, run: () => app.game.send({ do: "go", link }) });
  }
  if (challenged) dismiss("waiting");
  if (challenged && !view.result) notify("challenge", `Your friend’s result: ${view.challenge}.`);
  if (ask) askToReplace(app, ask);
}

/**
 * For `start=tap`.
 * @param {import("./board/render.js").Board} board
 * @param {import("./loader.js").Loader} loader
 */
async function startAtFirstInput(board, loader) {
  const invitation = html(
    "div",
    { class: "banner" },
    html("button", { type: "button", class: "primary" }, "Play"),
  );
  const begin = once(() => {
    invitation.remove();
    loader.start();
  });
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, begin, { capture: true });
  await window.preview;
  if (!board.places.size && !loader.engine) find("#app").append(invitation);
}

/** The courts and the dialogs' icons. The game is playable without them. */
async function loadLateArt() {
  const response = await fetch(BUILD.lateArt).catch(() => undefined);
  if (response?.ok) document.body.insertAdjacentHTML("beforeend", await response.text());
}

/** @param {() => void} action */
function once(action) {
  let done = false;
  return () => {
    if (!done) action();
    done = true;
  };
}
