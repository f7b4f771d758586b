// Small helpers for writing SVG.

import { optimize } from "svgo";

const NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"';

/**
 * An element that draws nothing and takes no room, for `<use>` to refer into.
 * @param {string} content
 */
export const sheet = (content) =>
  `<svg ${NAMESPACE} width="0" height="0" display="block" aria-hidden="true"><defs>${content}</defs></svg>`;

/** @type {(width: number, height: number, content: string) => string} */
export const picture = (width, height, content) =>
  `<svg ${NAMESPACE} viewBox="0 0 ${width} ${height}">${content}</svg>`;

/**
 * The shortest path data that draws `shapes`.
 * @param {string} shapes SVG shapes without paint
 * @param {number} decimals
 */
export function shortPath(shapes, decimals) {
  const { data } = optimize(`<svg>${shapes}</svg>`, {
    floatPrecision: decimals,
    plugins: [{ name: "convertShapeToPath", params: { convertArcs: true } }, "convertPathData"],
  });
  return [...data.matchAll(/ d="([^"]+)"/g)].map(([, d]) => d).join("");
}
