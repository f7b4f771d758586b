// The player's hand: what is picked up, and the move that it becomes. Pointer and keys both work through it.

import { announce, toast } from "../notices.js";
import { pileFor, targetOf } from "./hit.js";
import { CELLS } from "./layout.js";

/**
 * @param {import("./render.js").Board} board
 * @param {import("./marks.js").Marks} marks
 * @param {import("./motion.js").Motion} motion
 * @param {import("../game.js").Game} game
 */
export function createHand(board, marks, motion, game) {
  /**
   * The one command that waits for the engine, and the cards that it was meant for.
   * @type {{command: Command, cards: string[], piles: string} | undefined}
   */
  let held;

  /** @param {string} card */
  const pileOf = (card) => board.places.get(card)?.pile ?? "";

  const hand = {
    /** @type {string[]} */
    selected: [],
    /** While the board shows something other than the round, it takes no moves. */
    locked: false,
    pileOf,

    /** @param {string} card The card with all that lies on it. */
    runFrom(card) {
      const pile = board.piles[pileOf(card)];
      return pile.slice(pile.indexOf(card));
    },

    /** @param {string} card Until the engine is up, any card may be tried. */
    canLift: (card) => (game.view ? card in game.view.moves : targetOf(pileOf(card)) !== "h"),

    /** @param {string} card */
    targetsOf(card) {
      if (game.view) return game.view.moves[card]?.to ?? [];
      return [...new Set(Object.keys(board.piles).map(targetOf))].filter((target) => target !== pileOf(card));
    },

    /** Where the selected run, or a lower part of it, can go. */
    targets: () => [...new Set(hand.selected.flatMap(hand.targetsOf))],

    /** @param {string} [card] Without one, nothing is selected. */
    select(card) {
      hand.selected = card && !held ? hand.runFrom(card) : [];
      marks.cards("selected", hand.selected);
      marks.targets("target", game.view ? hand.targets() : [], hand.selected);
      for (const [name, pile] of Object.entries(board.pileElements)) {
        if (hand.selected.length && name === pileOf(hand.selected[0])) pile.ariaPressed = "true";
        else pile.removeAttribute("aria-pressed");
      }
      if (card && game.view) announce(describe(game.view, pileOf(card), hand.selected));
    },

    /** @param {string} target */
    place(target) {
      hand.move(hand.selected[0], target, true);
    },

    /**
     * @param {string} card
     * @param {string} [to] Without it, the card's best spot.
     * @param {boolean} [part] Whether a lower part of the run will do.
     */
    move(card, to, part) {
      const cards = hand.runFrom(card);
      hand.act({ do: "move", card, from: targetOf(pileOf(card)), to, part }, cards);
      const head = part ? cards.find((each) => expectedTarget(each, to)) : card;
      const target = head && expectedTarget(head, to);
      if (target) motion.setOff(hand.runFrom(head), pileFor(target, head));
    },

    /** @param {string} action One that names no card, such as "undo". */
    run(action) {
      const first = game.view?.retrace[action];
      hand.act({ do: action }, first?.cards);
      if (first) motion.setOff(first.cards, pileFor(first.to, first.cards[0]));
    },

    /**
     * Sends a command that is about the cards on the table.
     * @param {Command} command
     * @param {string[]} [cards]
     */
    act(command, cards = []) {
      hand.select();
      if (game.view) game.send(command).then(() => motion.putBack(cards));
      else if (held) {
        motion.putBack(cards.filter((card) => !held?.cards.includes(card)));
        toast("One moment: the game is still starting.");
      } else {
        held = { command, cards, piles: fingerprint(board.piles) };
        marks.cards("held", cards);
      }
    },

    cancel() {
      if (hand.selected.length) announce("Put back.");
      hand.select();
      motion.putBack(release()?.cards ?? []);
    },

    /**
     * Call with each view before it is drawn, and what this returns after.
     * @param {Reply} reply
     */
    follow({ view, ask }) {
      const [card] = hand.selected;
      const unmoved = fingerprint(board.piles) === fingerprint(view.piles);
      const early = release();
      return () => {
        if (early?.piles === fingerprint(view.piles) && !ask) hand.act(early.command, early.cards);
        else if (early) motion.putBack(early.cards);
        else if (card && !(unmoved && hand.canLift(card))) hand.select();
        else if (card) marks.targets("target", hand.targets(), hand.selected);
      };
    },
  };

  /**
   * @param {string} card
   * @param {string} [to]
   */
  function expectedTarget(card, to) {
    const meant = to === "cell" ? CELLS : [to ?? game.view?.moves[card]?.best];
    return game.view?.moves[card]?.to.find((target) => meant.includes(target));
  }

  function release() {
    const early = held;
    held = undefined;
    marks.cards("held", []);
    return early;
  }

  return hand;
}

/** @param {Piles} piles */
const fingerprint = (piles) => String(Object.entries(piles).sort());

/**
 * @param {View} view
 * @param {string} pile
 * @param {string[]} cards
 */
function describe(view, pile, cards) {
  const name = view.labels[pile].at(-cards.length);
  return `Selected the ${name}${cards.length > 1 ? `, a run of ${cards.length}` : ""}.`;
}

/** @typedef {ReturnType<typeof createHand>} Hand */
