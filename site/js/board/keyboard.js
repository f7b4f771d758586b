// Playing by keys, and by pressing piles from assistive technology.

import { announce } from "../notices.js";
import { targetOf } from "./hit.js";
import { CELLS, COLUMNS } from "./layout.js";

/** @type {Record<string, string>} */
const SHORTCUTS = { h: "hint", a: "auto", u: "undo", y: "redo", n: "new", p: "pause", "?": "help" };
/** @type {Record<string, string>} */
const PILE_KEYS = {
  ...Object.fromEntries(COLUMNS.map((name) => [name, name])),
  ...Object.fromEntries([..."qwer"].map((key, index) => [key, CELLS[index]])),
  f: "h",
  c: "cell",
};

/**
 * @param {import("./render.js").Board} board
 * @param {import("./hand.js").Hand} hand
 * @param {import("../game.js").Game} game
 * @param {import("../settings.js").SettingsStore} settings
 * @param {(action: string) => void} run
 */
export function watchKeyboard(board, hand, game, settings, run) {
  // A run chosen with the arrows still waits for the Enter that selects it.
  let choosing = false;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {() => void} action Keys typed ahead wait for the table that they were meant for. */
  function inTurn(action) {
    queue = queue.then(game.settled).then(action).catch(reportError);
  }

  const focusedPile = () => document.activeElement?.getAttribute("data-pile") ?? undefined;

  /** @param {string} pile */
  const runOf = (pile) => (board.piles[pile] ?? []).filter(hand.canLift);

  /** @param {string} pile Selects its whole run, or places the selection on it. */
  function choose(pile) {
    const [selected] = hand.selected;
    const [head] = runOf(pile);
    if (selected && pile === hand.pileOf(selected)) {
      if (!choosing) hand.cancel();
    } else if (selected) hand.place(pile === "cell" ? pile : targetOf(pile));
    else if (head) hand.select(head);
    else announce(game.view?.result ? "This round is over." : "There is no card to pick up there.");
    choosing = false;
  }

  /** @param {string} pile The foundation and "any cell" take from the focused pile, if nothing is selected. */
  function name(pile) {
    const card = runOf(focusedPile() ?? "").at(-1);
    if (!hand.selected.length && card && ["h", "cell"].includes(pile)) hand.move(card, pile);
    else choose(pile);
  }

  /** @param {number} change How many cards more to take. */
  function resize(change) {
    const focused = focusedPile();
    const pile = hand.selected.length ? hand.pileOf(hand.selected[0]) : focused;
    const run = runOf(pile ?? "");
    if (!run.length) return;
    if (!hand.selected.length) choosing = true;
    const count = (hand.selected.length || run.length) + change;
    hand.select(run.at(-Math.max(1, Math.min(run.length, count))));
  }

  /** @param {number} direction */
  function moveFocus(direction) {
    const { origins } = board.layout;
    /** @param {string} pile Cells and foundations come first, in the order in which they are seen. */
    const group = (pile) => (COLUMNS.includes(pile) ? 2 : Number(origins[pile].x > origins[5].x - 1));
    const order = Object.keys(board.piles).sort(
      (one, other) =>
        group(one) - group(other) || origins[one].y - origins[other].y || origins[one].x - origins[other].x,
    );
    const from = order.indexOf(focusedPile() ?? "");
    const next = from < 0 ? "1" : order.at((from + direction) % order.length);
    board.pileElements[next ?? "1"].focus({ preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function meaning({ key, ctrlKey, metaKey, altKey, shiftKey, repeat }) {
    const letter = key.toLowerCase();
    if ((ctrlKey || metaKey) && !altKey && letter === "z") return () => run(shiftKey ? "redo" : "undo");
    if (ctrlKey || metaKey || altKey) return;
    if (settings.now.shortcuts && letter in SHORTCUTS) return () => run(SHORTCUTS[letter]);
    if (hand.locked) return;
    const pile = focusedPile();
    if (key === "Escape") return hand.cancel;
    if (key === "ArrowLeft" || key === "ArrowRight") return () => moveFocus(key === "ArrowLeft" ? -1 : 1);
    if ((key === "ArrowUp" || key === "ArrowDown") && (pile || hand.selected.length)) {
      return () => resize(key === "ArrowUp" ? 1 : -1);
    }
    if (pile && (key === "Enter" || key === " ")) return () => repeat || choose(focusedPile() ?? pile);
    if (settings.now.shortcuts && letter in PILE_KEYS && !repeat) return () => name(PILE_KEYS[letter]);
  }

  addEventListener("keydown", (event) => {
    const typing = /** @type {Element} */ (event.target).matches?.(
      "textarea, select, input:not([type=checkbox])",
    );
    const action =
      !typing && !event.defaultPrevented && !document.querySelector("dialog[open]") && meaning(event);
    if (!action) return;
    event.preventDefault();
    inTurn(action);
  });

  return {
    /** @param {string} pile Without arrow keys, pressing the selected pile again takes one card fewer. */
    activate(pile) {
      inTurn(() => {
        if (hand.selected.length > 1 && hand.pileOf(hand.selected[0]) === pile) resize(-1);
        else choose(pile);
      });
    },
  };
}
