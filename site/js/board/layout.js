// Where piles and cards go on a board of a given size. Pure geometry.

import { INDEX } from "./face.js";

export const COLUMNS = [..."12345678"];
export const CELLS = [..."abcd"];
export const FOUNDATIONS = ["hS", "hH", "hC", "hD"];
export const RATIO = 1.4;

const WIDEST = 130;
const LARGE_FROM = 72;
const SMALLEST_RANK = 11.1;
// Under the cells and foundations of a flanked board: the status, or two rows of buttons.
const FLANK_CONTROLS = 126;

/**
 * @typedef {object} Layout
 * @property {number} w The card width.
 * @property {"small" | "large"} size
 * @property {number} margin From the board's edge to the outermost pile.
 * @property {number} side The width of two piles side by side.
 * @property {number} gap Between columns.
 * @property {number} height
 * @property {Record<string, Point>} origins The top left corner of each pile.
 */

/** @typedef {Point & {pile: string, z: number, index: number, covered: boolean, buried: boolean}} Place */

/**
 * @param {number} width
 * @param {number} height
 * @param {{flanked: boolean, leftHanded: boolean}} style
 * @returns {Layout}
 */
export function layOut(width, height, { flanked, leftHanded }) {
  const { w, margin, gap, left, top, corners } = (flanked ? flanks : topRow)(width, height);
  /** @type {Layout["origins"]} */
  const origins = {};
  for (const [index, name] of COLUMNS.entries()) origins[name] = { x: left + index * (w + gap), y: top };
  const corner = leftHanded ? [...FOUNDATIONS, ...CELLS] : [...CELLS, ...FOUNDATIONS];
  for (const [index, name] of corner.entries()) origins[name] = corners(index);
  return { w, size: w < LARGE_FROM ? "small" : "large", margin, side: 2 * w + gap, gap, height, origins };
}

/**
 * @param {number} width
 * @param {number} height
 */
function topRow(width, height) {
  const tightGap = width < 520 ? 2.5 : width * 0.012;
  const widest = (width - 10 * tightGap) / 8;
  const w = Math.floor(2 * Math.min(WIDEST, widest, Math.max(height / 6, Math.min(36, widest)))) / 2;
  const gap = Math.min(w * 0.17, (width - 8 * w) / 10);
  const margin = (width - 8 * w - 7 * gap) / 2;
  // The top row closes up, to part the cells from the foundations.
  const near = gap * 0.55;
  const y = height < 400 ? 2 : 4;
  /** @param {number} index */
  const corners = (index) => ({ x: margin + index * (w + near) + (index > 3 ? 7 * (gap - near) : 0), y });
  return { w, margin, gap, left: margin, top: y + w * RATIO + Math.min(w * 0.2, height / 50), corners };
}

/**
 * @param {number} width
 * @param {number} height
 */
function flanks(width, height) {
  const w = Math.floor(Math.max(32, Math.min(LARGE_FROM - 1, width / 13.2, (height - FLANK_CONTROLS) / 2.8)));
  const gap = Math.min(w * 0.1, (width - 12 * w) / 17);
  const margin = (width - 12 * w - 15 * gap) / 2;
  /** @param {number} index */
  const corners = (index) => ({
    x: (index > 3 ? width - margin - 2 * w - gap : margin) + (index % 2) * (w + gap),
    y: 5 + (index & 2 ? w * RATIO + 5 : 0),
  });
  return { w, margin, gap, left: margin + 2 * w + 4 * gap, top: 5, corners };
}

/**
 * @param {Layout} layout
 * @param {Piles} piles
 */
export function placeCards(layout, piles) {
  /** @type {Map<string, Place>} */
  const places = new Map();
  for (const [pile, cards] of Object.entries(piles)) {
    const { x, y } = layout.origins[pile];
    const fanned = COLUMNS.includes(pile);
    const { step, index } = fanned ? fan(layout, cards.length) : { step: 0, index: 1 };
    for (const [depth, card] of cards.entries()) {
      const above = cards.length - 1 - depth;
      const buried = !fanned && above > 0;
      places.set(card, {
        pile,
        x,
        y: y + depth * step,
        z: depth + 1,
        index,
        covered: fanned && above > 0,
        buried,
      });
    }
  }
  return places;
}

/**
 * A tall column closes up; then its last card runs off the edge; then its index shrinks.
 * @param {Layout} layout
 * @param {number} count
 */
function fan({ w, size, height, origins }, count) {
  const room = height - origins[1].y - 1;
  const ink = INDEX[size];
  const line = w * (ink.top * 1.5 + ink.height);
  const roomy = Math.max(line * 1.08, Math.min(room / 13, w * (size === "small" ? 0.74 : 0.4)));
  const whole = (room - w * RATIO - 3) / Math.max(1, count - 1);
  const step = Math.min(roomy, Math.max(whole, line), room / count);
  return { step, index: Math.min(1, Math.max(step / line, SMALLEST_RANK / (w * ink.height))) };
}
