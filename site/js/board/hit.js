// What is under a point, and where a dragged card would land. It goes by where cards will come to rest.

import { CELLS, COLUMNS, FOUNDATIONS, RATIO } from "./layout.js";

/** @typedef {import("./render.js").Board} Board */

const TOLERANCE = 0.5;
// A card that has barely left its pile goes back, whatever it brushes.
const STILL_HOME = 0.3;

/** @param {string} pile As a move names it: all four foundations are "h". */
export const targetOf = (pile) => pile[0];

/**
 * @param {string} target
 * @param {string} card The one that would go there, which picks the foundation.
 */
export const pileFor = (target, card) => (target === "h" ? `h${card[1]}` : target);

/**
 * @param {Board} board
 * @param {Point} point
 * @returns {{pile?: string, card?: string}}
 */
export function hitTest(board, point) {
  const { w, gap } = board.layout;
  const pile = nearest(Object.keys(board.piles), (name) => distance(area(board, name), point), gap);
  const card = board.piles[pile ?? ""]?.findLast((each) => {
    const top = board.places.get(each)?.y ?? 0;
    return point.y >= top && point.y <= top + w * RATIO;
  });
  return { pile, card };
}

/**
 * @param {Board} board
 * @param {string} source
 * @param {Point} centre Of the dragged card.
 * @param {string[]} legal
 * @returns {string | undefined} A legal target in reach; else the pile under the card, which will refuse it.
 */
export function dropTarget(board, source, centre, legal) {
  const { w } = board.layout;
  const home = area(board, source);
  const isNudge = CELLS.includes(source) || Math.abs(centre.x - home.x - w / 2) < w * STILL_HOME;
  if (isNudge && !distance(home, centre)) return;
  const cells = CELLS.filter((name) => name in board.piles);
  /** @param {string} target Any foundation means the right one, and any cell the nearest empty one. */
  const reach = (target) => {
    const group = target === "h" ? FOUNDATIONS : CELLS.includes(target) ? cells : [target];
    const toGroup = Math.min(...group.map((name) => distance(area(board, name), centre)));
    return toGroup + (CELLS.includes(target) ? distance(area(board, target), centre) / 1000 : 0);
  };
  const under = hitTest(board, centre).pile;
  return (
    nearest(legal, reach, w * TOLERANCE + 1) ?? (under && under !== source ? targetOf(under) : undefined)
  );
}

/**
 * A column's area is its whole lane.
 * @param {Board} board
 * @param {string} pile
 * @returns {Box}
 */
function area({ layout }, pile) {
  const { x, y } = layout.origins[pile];
  return { x, y, width: layout.w, height: COLUMNS.includes(pile) ? layout.height : layout.w * RATIO };
}

/**
 * @param {Box} box
 * @param {Point} point
 */
function distance(box, { x, y }) {
  return Math.hypot(
    Math.max(0, box.x - x, x - box.x - box.width),
    Math.max(0, box.y - y, y - box.y - box.height),
  );
}

/**
 * @param {string[]} names
 * @param {(name: string) => number} measure
 * @param {number} limit
 */
function nearest(names, measure, limit) {
  return names
    .filter((name) => measure(name) <= limit)
    .sort((one, other) => measure(one) - measure(other))[0];
}
