// Marks on the board: what is selected, where it may go, and the hint with its arrow.

import { setChildren, svg } from "../dom.js";
import { pileFor } from "./hit.js";
import { RATIO } from "./layout.js";

/** @param {import("./render.js").Board} board */
export function createMarks(board) {
  /** @type {Map<string, Element[]>} */
  const marked = new Map();
  const arrow = board.element.appendChild(svg("svg", { id: "arrow", "aria-hidden": "true" }));
  /** @type {View["hint"]} */
  let hint = null;

  /**
   * @param {string} name A class, which leaves whatever had it.
   * @param {Element[]} elements
   */
  function mark(name, elements) {
    for (const element of marked.get(name) ?? [])
      if (!elements.includes(element)) element.classList.remove(name);
    for (const element of elements) element.classList.add(name);
    marked.set(name, elements);
  }

  /** @param {string} pile */
  const endOf = (pile) => board.cardElements[board.piles[pile].at(-1) ?? ""] ?? board.pileElements[pile];

  function drawArrow() {
    if (!hint) return setChildren(arrow);
    const { w, origins, height } = board.layout;
    const pile = pileFor(hint.to, hint.cards[0]);
    /** @param {Point} corner */
    const middle = ({ x, y }) => ({ x: x + w / 2, y: Math.min(y + w * RATIO * 0.66, height - 6) });
    const from = middle(board.places.get(hint.cards.at(-1) ?? "") ?? origins[pile]);
    const to = middle(board.places.get(board.piles[pile].at(-1) ?? "") ?? origins[pile]);
    // It bows downwards, where there is most likely bare felt.
    const bow = Math.sign(to.x - from.x || 1) * 0.22;
    const via = {
      x: Math.max(6, (from.x + to.x) / 2 - (to.y - from.y) * bow),
      y: Math.min(height, (from.y + to.y) / 2 + (to.x - from.x) * bow),
    };
    const heading = Math.atan2(to.y - via.y, to.x - via.x);
    /** @param {number} turn */
    const barb = (turn) => {
      const length = 7 + w * 0.12;
      return `${to.x - length * Math.cos(heading + turn)} ${to.y - length * Math.sin(heading + turn)}`;
    };
    const tip = `${to.x} ${to.y}`;
    const d = `M${from.x} ${from.y}Q${via.x} ${via.y} ${tip}M${barb(0.6)}L${tip}L${barb(-0.6)}`;
    setChildren(arrow, svg("path", { d }), svg("path", { d }));
  }

  const marks = {
    /**
     * @param {string} name
     * @param {string[]} cards
     */
    cards(name, cards) {
      mark(
        name,
        cards.map((card) => board.cardElements[card]),
      );
    },
    /**
     * @param {string} name
     * @param {string[]} targets
     * @param {string[]} cards Those that would go there.
     */
    targets(name, targets, cards) {
      mark(
        name,
        targets.map((target) => endOf(pileFor(target, cards.at(-1) ?? ""))),
      );
    },
    /**
     * @param {View["hint"]} next
     * @param {boolean} [asked] Asking again draws the arrow again.
     */
    hint(next, asked) {
      if (!asked && JSON.stringify(next) === JSON.stringify(hint)) return;
      hint = next;
      marks.cards("hinted", hint?.cards ?? []);
      marks.targets("hint-target", hint ? [hint.to] : [], hint?.cards ?? []);
      drawArrow();
    },
  };
  board.resizeListeners.push(drawArrow);
  return marks;
}

/** @typedef {ReturnType<typeof createMarks>} Marks */
