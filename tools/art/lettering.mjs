// Text as outlines of Barlow Semi Condensed.

import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { ROOT } from "./files.mjs";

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
  return { d: path.toPathData(2), left, right };
}
