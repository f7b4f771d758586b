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
 * The shortest path data that draws `shape`.
 * @param {string} shape an SVG element without paint
 * @param {number} decimals
 */
export function shortPath(shape, decimals) {
  const { data } = optimize(`<svg>${shape}</svg>`, {
    floatPrecision: decimals,
    plugins: [{ name: "convertShapeToPath", params: { convertArcs: true } }, "convertPathData"],
  });
  return data.split('d="')[1].split('"')[0];
}

/**
 * Several shapes as one path. Each starts from the origin again, as it did alone.
 * @param {string[]} shapes
 * @param {number} decimals
 */
export const mergedPath = (shapes, decimals) =>
  shapes.map((shape) => shortPath(shape, decimals).replace(/^m/, "M0 0m")).join("");
