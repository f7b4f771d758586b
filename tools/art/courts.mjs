// The court cards in our colours: framed for large cards, and the head alone for small ones.

import { SUITS } from "../../site/js/board/face.js";
import { courtSource } from "./court-source.mjs";
import { GOLD, PAPER } from "./palette.mjs";
import { mergedPath, shortPath } from "./svg.mjs";

export const COURTS = [..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

// The source's canvas, shrunk so that whole numbers are fine enough.
const SHRINK = 0.5;
const WIDTH = 1300 * SHRINK;
const HEIGHT = 2000 * SHRINK;

/**
 * Where each head's crop starts, so that the face is in its middle.
 * @type {Record<string, number>}
 */
// biome-ignore format: a table
const HEAD_LEFT = {
  JC: 90, JD: 105, JH: 105, JS: 100,
  QC: 80, QD: 90, QH: 115, QS: 75,
  KC: 125, KD: 110, KH: 105, KS: 125,
};

const PARCHMENT = "#fdf3dc";
const INK = "#232a3d";
// Robes take the suit's colour, so that a court reads as red or black from across the table.
/** @type {Record<string, Record<string, string>>} */
const FILLS = {
  warm: { "#FC4": GOLD, red: "currentColor", "#44F": "#2f4b7c", black: INK },
  dark: { "#FC4": GOLD, red: "#6690c4", "#44F": "#27406e", black: "currentColor" },
};

/**
 * `#court-KH` and `#head-KH`, each placed on the card's canvas, and what they refer to.
 * @param {string} card
 */
export function court(card) {
  const { layers, emblems, pipOnLeft } = courtSource(card);
  const suit = card[1];
  const fills = FILLS["DH".includes(suit) ? "warm" : "dark"];
  const turn = `rotate(180 ${WIDTH / 2} ${HEIGHT / 2})`;
  // Each layer is followed by its own turned copy: a half's lines lie over the other half's colours.
  const figure = [...layers.map((layer) => painted(layer, fills)), embroidery(emblems, suit)]
    .map(
      (layer, depth) =>
        `<path id="${card}${depth}" ${layer}/><use href="#${card}${depth}" transform="${turn}"/>`,
    )
    .join("");
  const pip = `<path transform="translate(${pipOnLeft ? 90 : 560} 105)scale(1.3)" d="M0 0${SUITS[suit]}"/>`;
  return (
    `<g id="figure-${card}" stroke-linecap="round" stroke-linejoin="round">${figure}</g>` +
    framed(`court-${card}`, [7, 37, 86, 96], [0, 0, WIDTH], `<use href="#figure-${card}"/>${pip}`, 0.8) +
    framed(
      `head-${card}`,
      [8, 53, 84, 79],
      [HEAD_LEFT[card], 0, 430],
      `<use href="#figure-${card}" stroke-width="4"/>`,
      1.5,
    )
  );
}

/**
 * @param {string} id
 * @param {number[]} box x, y, width and height on the card
 * @param {number[]} crop x, y and width in the figure
 * @param {string} content
 * @param {number} line
 */
function framed(id, [x, y, width, height], [left, top, span], content, line) {
  const box = `x="${x}" y="${y}" width="${width}" height="${height}"`;
  // Paper over the picture's corners rounds them for less than a clip path costs to paint.
  const mount = `x="${x - 1}" y="${y - 1}" width="${width + 2}" height="${height + 2}"`;
  const view = `viewBox="${left} ${top} ${span} ${Math.round((span * height) / width)}"`;
  return (
    `<g id="${id}"><rect ${box} fill="${PARCHMENT}"/><svg ${box} ${view} stroke-width="3">${content}</svg>` +
    `<rect ${mount} rx="4" fill="none" stroke="${PAPER}" stroke-width="2"/>` +
    `<rect ${box} rx="3" fill="none" stroke="currentColor" stroke-width="${line}"/></g>`
  );
}

/**
 * The attributes of a layer's path.
 * @param {Record<string, string>} layer
 * @param {Record<string, string>} fills
 */
function painted({ d, fill = "black", stroke, strokeWidth }, fills) {
  const fine = Number(strokeWidth) < 6 ? ' stroke-width="1.5"' : "";
  const paint = stroke ? `fill="none" stroke="${INK}"${fine}` : `fill="${fills[fill]}"`;
  return `${paint} d="${shortPath(`<path transform="scale(${SHRINK})" d="${d}"/>`, 0)}"`;
}

/**
 * The attributes of one path with all the emblems.
 * @param {Record<string, string>[]} emblems
 * @param {string} suit
 */
function embroidery(emblems, suit) {
  const shapes = emblems.map(({ transform = "", width, x = 0, y = 0 }) => {
    const size = Number(width);
    const place = `translate(${+x + size / 2} ${+y + size / 2}) scale(${size / 120})`;
    return `<path transform="scale(${SHRINK}) ${transform} ${place}" d="M0 0${SUITS[suit]}"/>`;
  });
  return `d="${mergedPath(shapes, 0)}"`;
}
