// A card's face, on a canvas 100 by 140. It holds both sizes; cards.css shows one.

/** The rank's top offset and height, as fractions of the card width. */
export const INDEX = { small: { top: 0.055, height: 0.38 }, large: { top: 0.055, height: 0.247 } };

/**
 * Outlines 100 high around the current point, so that one path can hold many.
 * @type {Record<string, string>}
 */
export const SUITS = {
  C: "m-17 50q12-10 13-32a23 23 0 1 1-11-28 23 23 0 1 1 30 0 23 23 0 1 1-11 28q1 22 13 32z",
  D: "m0-50q18 28 41 50-23 22-41 50-18-28-41-50 23-22 41-50z",
  H: "m0 49c-12-21-48-41-48-69 0-31 40-38 48-10 8-28 48-21 48 10 0 28-36 48-48 69z",
  S: "m-17 50q12-10 13-30c-11 17-40 12-40-11s32-39 44-59c12 20 44 36 44 59s-29 28-40 11q1 20 13 30z",
};

/**
 * For each rank, the rows of the side columns and of the middle one, from -6 at the top to 6.
 * @type {Record<string, number[][]>}
 */
// biome-ignore format: a table
const PIP_ROWS = {
  2: [[], [-5, 5]],
  3: [[], [-6, 0, 6]],
  4: [[-5, 5], []],
  5: [[-6, 6], [0]],
  6: [[-6, 0, 6], []],
  7: [[-6, 0, 6], [-3]],
  8: [[-6, 0, 6], [-3, 3]],
  9: [[-6, -2, 2, 6], [0]],
  T: [[-6, -2, 2, 6], [-4, 4]],
};

/**
 * The inner markup of a card such as "TD".
 * @param {string} card
 */
export function face(card) {
  const [rank, suit] = card;
  const shape = SUITS[suit];
  /** @type {(name: string, place: string) => string} */
  const pip = (name, place) => `<path class="${name}" transform="translate${place}" d="M0 0${shape}"/>`;
  const index = `<use class="rank" href="#rank-${rank}"/>${pip("suit", "(63 24.5)scale(.34)")}`;
  let body = pip("small", "(50 93)scale(.66)");
  body += PIP_ROWS[rank] ? pips(PIP_ROWS[rank], shape) : pip("large", "(50 82)scale(.58)");
  // A court's pip stands in until its picture has loaded and covers it.
  if ("JQK".includes(rank)) {
    body += `<use class="small" href="#head-${card}"/><use class="large" href="#court-${card}"/>`;
  }
  return `<svg viewBox="0 0 100 140" aria-hidden="true"><g class="index">${index}</g>${body}</svg>`;
}

/**
 * Two paths, however many pips: the upright ones, and those below the middle, turned over.
 * @param {number[][]} rows
 * @param {string} shape
 */
function pips([sides, middle], shape) {
  const scale = [0.26, 0.26, 0.25, 0.22, 0.185][sides.length];
  const step = (46 - 50 * scale) / 6;
  const halves = ["", ""];
  for (const x of [-25, 0, 25]) {
    for (const row of x ? sides : middle) {
      halves[+(row > 0)] += `M${(x / scale) | 0} ${((-Math.abs(row) * step) / scale) | 0}${shape}`;
    }
  }
  return halves
    .map(
      (d, lower) =>
        `<path class="large" transform="translate(50 86)scale(${lower ? -scale : scale})" d="${d}"/>`,
    )
    .join("");
}
