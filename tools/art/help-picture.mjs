// Draws a help page's board text with real cards.
//
// The text is part of a board in the usual format: optional "Freecells:" and "Foundations:" lines, then
// columns. A star marks a card and those on it. `data-to` marks the column that they go to, and
// `data-refused` says that they may not. tests/test_help_examples.py holds each picture to the rules.

import { face } from "../../site/js/board/face.js";

/** @type {Record<string, string>} */
const NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {string} name */
export const icon = (name) => `<svg class="icon" aria-hidden="true"><use href="#icon-${name}"/></svg>`;

/**
 * @param {string} attributes of the `<pre>` that holds the text
 * @param {string} text
 */
export function boardPicture(attributes, text) {
  const lines = text.trim().split(/\r?\n/);
  /** @param {string} label */
  const rows = (label) =>
    lines.filter((line) => line.startsWith(label)).map((line) => line.split(" ").slice(1));
  const cells = (rows("Freecells:")[0] ?? []).map((card) => (card === "-" ? [] : [card]));
  const homes = rows("Foundations:")[0] ?? [];
  const foundations = homes.map(([suit, , rank]) => (rank === "0" ? [] : [rank + suit]));
  const columns = rows(":");
  const target = Number(attributes.match(/data-to="(\d)"/)?.[1]);
  const refused = attributes.includes("data-refused");

  const badge = `<span class="badge ${refused ? "no" : "yes"}">${icon(refused ? "close" : "check")}</span>`;
  const sign = (/** @type {number} */ place) => `<svg><use href="#suit-${homes[place][0]}"/></svg>`;
  const cellPiles = cells.map((cards) => pile(cards, ""));
  const homePiles = foundations.map((cards, place) => pile(cards, sign(place)));
  const columnPiles = columns.map((cards, place) => pile(cards, "", place + 1 === target ? badge : ""));
  const top = titledRow("Free cells", cellPiles) + titledRow("Foundations", homePiles);
  const label = attributes.match(/aria-label="([^"]+)"/)?.[1] ?? described(cells, foundations, columns);
  const across = Math.max(cells.length + homes.length, columns.length);
  return (
    `<div class="picture" role="img" aria-label="${label}" data-size="small" data-across="${across}">` +
    `${top && `<div class="shelf">${top}</div>`}${row(columnPiles)}</div>`
  );
}

/** @param {string[]} piles */
const row = (piles) => `<div class="row">${piles.join("")}</div>`;

/** @type {(title: string, piles: string[]) => string} */
const titledRow = (title, piles) => (piles.length ? `<div>${title}${row(piles)}</div>` : "");

/**
 * @param {string[]} cards
 * @param {string} sign what the pile shows when it is empty
 * @param {string} [badge]
 */
function pile(cards, sign, badge = "") {
  const drawn = cards.map((written, depth) => {
    const card = written.slice(-2);
    const covered = depth < cards.length - 1;
    // A covered card's body is never seen, so the page need not carry it or its court.
    const markup = covered ? face(card).replace(/<\/g>.*/, "</g></svg>") : face(card);
    return `<div class="card${covered ? " covered" : ""}" data-card="${card}">${markup}</div>`;
  });
  const star = cards.findIndex((card) => card.startsWith("*"));
  if (star >= 0) drawn.push(`<div class="marked">${drawn.splice(star).join("")}</div>`);
  return `<div class="pile">${drawn.join("") || `<div class="slot">${sign}</div>`}${badge}</div>`;
}

/** @type {(cells: string[][], foundations: string[][], columns: string[][]) => string} */
function described(cells, foundations, columns) {
  /** @param {string} card */
  const name = (card) => {
    const [rank, suit] = card.slice(-2);
    return `${NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;
  };
  /** @param {string[]} cards */
  const listed = (cards) => cards.map(name).join(", ") || "empty";
  return [
    cells.length && `Free cells: ${cells.map(listed).join(", ")}.`,
    foundations.length && `Foundations: ${foundations.map(listed).join(", ")}.`,
    ...columns.map((cards, place) => `Column ${place + 1}: ${listed(cards)}.`),
  ]
    .filter(Boolean)
    .join(" ");
}
