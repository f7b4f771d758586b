// The thirteen ranks, each placed where a small card's index has it.

import { INDEX } from "../../site/js/board/face.js";
import { outline } from "./lettering.mjs";
import { shortPath } from "./svg.mjs";

// Outlines are drawn in whole numbers at this height, then scaled.
const HEIGHT = 200;
// The rank's centre on the card, and the widest that it may be.
const CENTRE = 23;
const WIDEST = 34;
// The font's own tail hangs straight down, where the next card would hide it and leave an O.
const Q_TAIL = "M68 136l24-19 70 70-24 19z";

export function ranks() {
  return [..."A23456789TJQK"].map(rank).join("");
}

/** @param {string} name */
function rank(name) {
  const { d, left, right } = outline({ T: "10", Q: "O" }[name] ?? name, HEIGHT, 0.005);
  const scale = (INDEX.small.height * 100) / HEIGHT;
  const scaleX = Math.min(scale, WIDEST / (right - left));
  const x = CENTRE - ((left + right) / 2) * scaleX;
  const matrix = [scaleX, 0, 0, scale, Math.round(x), INDEX.small.top * 100].map(
    (value) => +value.toFixed(3),
  );
  const path = shortPath(`<path d="${d}${name === "Q" ? Q_TAIL : ""}"/>`, 0);
  return `<path id="rank-${name}" transform="matrix(${matrix.join(" ")})" d="${path}"/>`;
}
