// The favicon, the app's icons and the link preview.

import { Resvg } from "@resvg/resvg-js";
import { face, INDEX, SUITS } from "../../site/js/board/face.js";
import { COURTS, court } from "./courts.mjs";
import { outline } from "./lettering.mjs";
import { cardColour, FELT, GOLD, PAPER } from "./palette.mjs";
import { ranks } from "./ranks.mjs";
import { picture } from "./svg.mjs";

/** Two cards and a spade: all that 16 pixels can show. */
export function favicon() {
  const card = 'x="-15" y="-21" width="30" height="42" rx="4"';
  return picture(
    64,
    64,
    `<rect width="64" height="64" rx="13" fill="${FELT.light}"/>` +
      `<rect ${card} transform="translate(25 32)rotate(-14)" fill="${GOLD}"/>` +
      `<g transform="translate(37 33)rotate(7)scale(1.15)"><rect ${card} fill="${PAPER}"/>` +
      `<path transform="scale(.26)" fill="${cardColour("suit-S")}" d="M0 0${SUITS.S}"/></g>`,
  );
}

/**
 * @param {number} pixels
 * @param {"rounded" | "square" | "maskable"} shape iOS rounds a square itself; Android may crop to a circle
 */
export function appIcon(pixels, shape) {
  const cards = [placed("AS", "small", -31, -6, -13), placed("KH", "small", 29, 10, 9)].join("");
  const scale = shape === "maskable" ? 1.7 : 2.2;
  const table = felt(512, 512, shape === "rounded" ? 112 : 0);
  return png(512, 512, pixels, `${table}<g transform="translate(254 252) scale(${scale})">${cards}</g>`);
}

export function preview() {
  const run = ["7C", "8H", "9S", "TD", "JC", "QH", "KS"].map((card, place) => {
    const degrees = (place - 3) * 6;
    const angle = (degrees * Math.PI) / 180;
    return placed(card, "large", 760 * Math.sin(angle), 760 * (1 - Math.cos(angle)), degrees);
  });
  return png(
    1200,
    630,
    1200,
    felt(1200, 630, 0) +
      centred("FreeCell", 62, 98, PAPER) +
      centred("A new deal every day. Hints that really win.", 192, 27, GOLD) +
      `<g transform="translate(600 388) scale(1.8)">${run.join("")}</g>`,
  );
}

/**
 * A card around a point, with the styles of cards.css as attributes, which is all that resvg reads.
 * @param {string} card
 * @param {"small" | "large"} size
 * @param {number} x
 * @param {number} y
 * @param {number} degrees
 */
function placed(card, size, x, y, degrees) {
  const scale = INDEX[size].height / INDEX.small.height;
  const index = `translate(6 ${INDEX[size].top * 100}) scale(${scale}) translate(-6 ${INDEX.small.top * -100})`;
  const drawing = face(card)
    .replace("<svg", '<svg width="100" height="140"')
    .replace('class="index"', `transform="${index}"`)
    .replaceAll(`class="${size === "small" ? "large" : "small"}"`, 'display="none"');
  const colour = cardColour(`suit-${card[1]}`);
  return (
    `<g transform="translate(${x} ${y}) rotate(${degrees}) translate(-50 -70)" color="${colour}" fill="${colour}">` +
    `<rect width="100" height="140" rx="7" fill="${PAPER}" filter="url(#shadow)"/>${drawing}</g>`
  );
}

/** @type {(text: string, top: number, height: number, colour: string) => string} */
function centred(text, top, height, colour) {
  const { d, left, right } = outline(text, height);
  return `<path transform="translate(${600 - (left + right) / 2} ${top})" fill="${colour}" d="${d}"/>`;
}

/** @type {(width: number, height: number, radius: number) => string} */
const felt = (width, height, radius) =>
  `<radialGradient id="felt" cy=".25" r=".9"><stop stop-color="${FELT.light}"/>` +
  `<stop offset="1" stop-color="${FELT.dark}"/></radialGradient>` +
  `<rect width="${width}" height="${height}" rx="${radius}" fill="url(#felt)"/>`;

/** @type {(width: number, height: number, pixels: number, content: string) => Buffer} */
function png(width, height, pixels, content) {
  const shadow =
    '<filter id="shadow" x="-20%" y="-20%" width="140%" height="140%">' +
    '<feDropShadow dx="0" dy="1.5" stdDeviation="3" flood-opacity=".45"/></filter>';
  const courts = COURTS.filter((card) => content.includes(`#court-${card}`)).map(court);
  const svg = picture(width, height, `<defs>${shadow}${ranks()}${courts.join("")}</defs>${content}`);
  const options = {
    fitTo: { mode: /** @type {const} */ ("width"), value: pixels },
    font: { loadSystemFonts: false },
  };
  return new Resvg(svg, options).render().asPng();
}
