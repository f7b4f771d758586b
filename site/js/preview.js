// Cards before Python: the last view of a saved round, or an opening layout that the build wrote.

import { readLink, today } from "./link.js";
import { read, readJson } from "./storage.js";

const DEALS_A_FILE = 50;
const DEALS_IN_FILES = 32_000;

/**
 * All daily slots share one cached view, so that caches don't pile up.
 * @param {string} slot
 */
export const previewKey = (slot) => `view:${slot.startsWith("daily:") ? "daily" : slot}`;

/** @returns {Promise<Preview | undefined>} */
export async function findPreview() {
  const { deal, cells = "4", daily, board, challenge, slot } = readLink();
  if (slot && read(`round:slot:${slot}`)) return cached(`slot:${slot}`);
  if (challenge && !deal && daily === undefined) return;
  const last = slot ? null : read("last");
  if (deal || board) {
    const view = slot ? undefined : cached("free");
    const link = view?.link;
    const same = link?.deal === deal && link?.board === board && (link?.cells ?? "4") === cells;
    // A round in progress stays on the table while the player is asked about it.
    if (same || (view?.started && !view.result)) return view;
    const index = Number(deal) - 1;
    if (board || !(index >= 0 && index < DEALS_IN_FILES)) return;
    return opening(String(Math.floor(index / DEALS_A_FILE)), index % DEALS_A_FILE, Number(cells));
  }
  if (daily === undefined && last) return cached(last);
  const day = daily || today();
  if (!slot && read(`round:daily:${day}`)) return cached(`daily:${day}`);
  if (/^\d{4}-\d\d-\d\d$/.test(day)) return opening(day.slice(0, 7), Number(day.slice(8)) - 1, 4);
}

/**
 * @param {string} slot
 * @returns {Preview | undefined}
 */
function cached(slot) {
  const view = readJson(previewKey(slot));
  return view?.slot === slot ? view : undefined;
}

/**
 * @param {string} file
 * @param {number} line
 * @param {number} cells
 */
async function opening(file, line, cells) {
  const response = await fetch(`deals/${file}.txt`);
  const [, ...columns] = (await response.text()).split("\n")[line].split(" ");
  if (!response.ok) return;
  /** @type {Piles} */
  const piles = {};
  for (const name of [..."abcd".slice(0, cells), "hC", "hD", "hH", "hS"]) piles[name] = [];
  for (const [index, column] of columns.entries()) piles[index + 1] = column.match(/../g) ?? [];
  return { piles };
}
