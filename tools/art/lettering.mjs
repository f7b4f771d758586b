// Text as outlines of Barlow Semi Condensed.

import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { ROOT } from "./files.mjs";

/** @typedef {{type: string, x: number, y: number, x1: number, y1: number}} Command */

const FILE =
  "node_modules/@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-600-normal.woff";
const FONT = opentype.parse(new Uint8Array(readFileSync(new URL(FILE, ROOT))).buffer);
const CAP_HEIGHT = 0.7;

/**
 * Path data for `text` with capitals `height` high and their top left at the origin, and its ink's edges.
 * @param {string} text
 * @param {number} height
 * @param {number} [tracking] extra space between letters, in ems
 * @returns {{d: string, left: number, right: number}}
 */
export function outline(text, height, tracking = 0) {
  const path = FONT.getPath(text, 0, height, height / CAP_HEIGHT, { letterSpacing: tracking });
  const { x1: left, x2: right } = path.getBoundingBox();
  return { d: sharpened(path.commands, height * 0.035), left, right };
}

/**
 * The font rounds every corner by less than a pixel, which would be half of its bytes.
 * @param {Command[]} commands
 * @param {number} tiny curves shorter than this become corners
 */
function sharpened(commands, tiny) {
  /** @type {Command[]} */
  const kept = [];
  /** @type {Command[]} */
  let corner = [];
  let pen = commands[0];
  for (const command of commands) {
    if (command.type !== "M" && Math.hypot(command.x - pen.x, command.y - pen.y) < tiny) {
      if (command.type === "Q") corner.push(command);
    } else {
      const before = kept.at(-1);
      if (before && corner.length) {
        before.x = (corner[0].x1 + corner[corner.length - 1].x1) / 2;
        before.y = (corner[0].y1 + corner[corner.length - 1].y1) / 2;
      }
      corner = [];
      kept.push({ ...command });
    }
    pen = command;
  }
  return kept
    .map(({ type, x, y, x1, y1 }) =>
      type === "Z" ? "" : `${type}${type === "Q" ? `${x1} ${y1} ` : ""}${x} ${y}`,
    )
    .join("");
}
