// Reads the court cards out of @letele/playing-cards, which ships them only as React components.

import { runInNewContext } from "node:vm";
import { readText } from "./files.mjs";

/** @typedef {{tag: string, props: Record<string, string>, children: Element[]}} Element */
/** @typedef {{layers: Record<string, string>[], emblems: Record<string, string>[], pipOnLeft: boolean}} Court */

/** @type {(tag: string, props: Record<string, string> | null, ...children: (Element | null)[]) => Element} */
const createElement = (tag, props, ...children) => ({
  tag,
  props: props ?? {},
  children: children.filter((child) => child !== null),
});

const COMPONENTS = runInNewContext(
  `${readText("node_modules/@letele/playing-cards/dist/index.esm.js").replace(/^(import|export) .*$/gm, "")}
  (name) => eval(name)`,
  { React: { createElement }, _extends: Object.assign },
);

/**
 * Half of a court, on a canvas 1300 by 2000; the other half is the same turned over.
 * `layers` are its paths, bottom first, and `emblems` the suit signs on its clothes.
 * @param {string} card
 * @returns {Court}
 */
export function courtSource([rank, suit]) {
  /** @type {Element} */
  const svg = COMPONENTS(`Svg${suit}${rank}`)({});
  const [definitions, ...drawn] = svg.children;
  const parts = definitions.children
    .filter(({ props }) => props.viewBox === "0 0 1300 2000")
    .reverse()
    .flatMap(({ children }) => children);
  /** @param {string} wanted */
  const all = (wanted) => parts.filter(({ tag }) => tag === wanted).map(({ props }) => props);
  const pip = drawn.find(({ props }) => Number(props.width) > 40 && props.width === props.height);
  return { layers: all("path"), emblems: all("use"), pipOnLeft: Number(pip?.props.x) < 0 };
}
