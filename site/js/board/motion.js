// Cards in flight. The board is always drawn as it will end up; these animations only catch up with it.

import { placeCards } from "./layout.js";

const SPEEDS = { slow: 1.6, normal: 1, fast: 0.55, off: 0 };
const SHORTEST_MS = 140;
const LONGEST_MS = 240;
const APART_MS = 70;
const LONGEST_SERIES_MS = 1650;
const DEAL_APART_MS = 6;
// A flight's first frame would show the card where it was, so it starts that much further on.
const FRAME_MS = 12;
const IN_THE_AIR = 100;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {import("./render.js").Board} board
 * @param {import("../settings.js").SettingsStore} settings
 */
export function createMotion(board, settings) {
  /** @type {Map<string, Animation[]>} */
  const flights = new Map();
  /**
   * How far a hand has pulled cards from their places.
   * @type {Map<string, Point>}
   */
  const pulled = new Map();
  /**
   * Cards on their way to a place that the engine has not confirmed yet.
   * @type {Set<string>}
   */
  const early = new Set();
  let landsAt = 0;

  const pace = () => (reducedMotion.matches ? 0 : SPEEDS[settings.now.speed]);

  /** @param {string} card */
  const placeOf = (card) => /** @type {import("./layout.js").Place} */ (board.places.get(card));

  /** @param {string} card Where it is on screen now. */
  function seenAt(card) {
    let { x, y } = placeOf(card);
    if (flights.has(card)) {
      [x, y = 0] = getComputedStyle(board.cardElements[card]).translate.split(" ").map(Number.parseFloat);
    }
    const pull = pulled.get(card) ?? { x: 0, y: 0 };
    return { x: x + pull.x, y: y + pull.y };
  }

  /** @param {string} card */
  function land(card) {
    for (const animation of flights.get(card) ?? []) animation.cancel();
    flights.delete(card);
    early.delete(card);
  }

  /** @param {string} card */
  function letGo(card) {
    pulled.delete(card);
    board.cardElements[card].classList.remove("pulled");
    board.cardElements[card].style.transform = "";
  }

  /**
   * @param {string} card
   * @param {Point} from
   * @param {{to?: Point, delay?: number, restingZ?: number, airZ?: number}} flight
   *   Without `airZ`, it slides in its pile.
   */
  function fly(card, from, { to = placeOf(card), delay = 0, restingZ, airZ }) {
    land(card);
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    if (!pace() || !distance) return;
    const element = board.cardElements[card];
    const duration = pace() * Math.min(LONGEST_MS, SHORTEST_MS + (distance / board.layout.w) * 16);
    const translate = [`${from.x}px ${from.y}px`, `${to.x}px ${to.y}px`];
    const easing = "cubic-bezier(.25, .7, .3, 1)";
    const animations = [
      element.animate({ translate }, { delay: delay - FRAME_MS, duration, easing, fill: "both" }),
    ];
    if (airZ) {
      // Kept apart from the movement, which can then run off the main thread.
      const takeOff = delay / (delay + duration);
      const zIndex = [restingZ ?? airZ, restingZ ?? airZ, airZ, airZ];
      animations.push(element.animate({ zIndex, offset: [0, takeOff, takeOff, 1] }, delay + duration));
    }
    flights.set(card, animations);
    animations[0].onfinish = () => flights.get(card) === animations && !early.has(card) && land(card);
    landsAt = Math.max(landsAt, performance.now() + delay + duration);
  }

  /**
   * A face opens as its card takes off, and closes only once another has landed on it.
   * @param {string} card
   * @param {boolean} wasCovered
   * @param {number} delay
   */
  function keepFace(card, wasCovered, delay) {
    if (!delay) return;
    const { classList } = board.cardElements[card];
    classList.toggle("covered", wasCovered);
    setTimeout(() => classList.toggle("covered", placeOf(card).covered), delay);
  }

  board.resizeListeners.push(() => [...flights.keys()].forEach(land));

  return {
    pace,
    /** @param {string} card */
    isFlying: (card) => flights.has(card),
    /** Milliseconds until the last card in flight has landed. */
    remaining: () => Math.max(0, landsAt - performance.now()),

    /**
     * @param {Piles} piles
     * @param {string[][]} [steps] Cards that move one group after another. The others move at once.
     */
    draw(piles, steps = []) {
      const before = board.places;
      const seen = new Map([...before.keys()].map((card) => [card, seenAt(card)]));
      board.draw(piles);
      const apart = pace() * Math.min(APART_MS, LONGEST_SERIES_MS / steps.length);
      for (const [card, was] of before) {
        const place = placeOf(card);
        const step = Math.max(
          0,
          steps.findIndex((cards) => cards.includes(card)),
        );
        const from = /** @type {Point} */ (seen.get(card));
        if (place.pile !== was.pile || place.z !== was.z) {
          letGo(card);
          fly(card, from, { delay: step * apart, restingZ: was.z, airZ: IN_THE_AIR + step * 20 + place.z });
        } else if (place.y !== was.y && !pulled.has(card)) {
          fly(card, from, { airZ: (flights.get(card)?.length ?? 0) > 1 ? IN_THE_AIR + place.z : 0 });
        }
        if (place.covered !== was.covered)
          keepFace(card, was.covered, place.covered ? pace() * SHORTEST_MS : step * apart);
      }
    },

    /**
     * Browsers paint before they deliver the engine's reply, so a move that the view allows starts at once.
     * `draw` or `putBack` takes the cards over.
     * @param {string[]} cards
     * @param {string} pile
     */
    setOff(cards, pile) {
      const places = placeCards(board.layout, { [pile]: [...board.piles[pile], ...cards] });
      for (const card of pace() ? cards : []) {
        const from = seenAt(card);
        letGo(card);
        fly(card, from, { to: places.get(card), airZ: IN_THE_AIR + placeOf(card).z });
        early.add(card);
      }
    },

    /** Spreads the cards on the board from one spot, row by row. */
    deal() {
      const { origins, height } = board.layout;
      const from = { x: (origins[4].x + origins[5].x) / 2, y: height };
      const cards = [...board.places].sort(([, one], [, other]) => one.z - other.z || one.x - other.x);
      for (const [order, [card]] of cards.entries()) {
        letGo(card);
        fly(card, from, { delay: pace() * order * DEAL_APART_MS });
      }
    },

    /**
     * @param {string[]} cards
     * @param {Point} by
     */
    pull(cards, by) {
      for (const [depth, card] of cards.entries()) {
        land(card);
        pulled.set(card, by);
        const { style, classList } = board.cardElements[card];
        classList.add("pulled");
        style.setProperty("--depth", String(depth));
        style.transform = `translate(${by.x}px, ${by.y}px)`;
      }
    },

    /** @param {string[]} cards */
    putBack(cards) {
      for (const card of cards.filter((each) => pulled.has(each) || early.has(each))) {
        const from = seenAt(card);
        letGo(card);
        fly(card, from, { airZ: IN_THE_AIR + placeOf(card).z });
      }
    },

    /** @param {string[]} cards */
    shake(cards) {
      const transform = [0, -7, 6, -4, 2, 0].map((share) => `translateX(${share}%)`);
      for (const card of pace() ? cards : []) board.cardElements[card].animate({ transform }, 320);
    },
  };
}

/** @typedef {ReturnType<typeof createMotion>} Motion */
