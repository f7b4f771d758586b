// The colours of pictures that no stylesheet reaches.

import { readText } from "./files.mjs";

const STYLES = readText("site/styles/cards.css");

/** @param {string} name a custom property of cards.css */
export function cardColour(name) {
  const found = STYLES.match(new RegExp(`--${name}: (#\\w+)`));
  if (!found) throw new Error(`cards.css has no --${name}.`);
  return found[1];
}

export const PAPER = cardColour("paper");
export const GOLD = "#e9b949";
export const FELT = { light: "#1b6a4a", dark: "#0f4431" };
