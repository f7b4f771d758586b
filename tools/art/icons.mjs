// Lucide's icons, under the names that the page uses.

import { readText } from "./files.mjs";
import { mergedPath } from "./svg.mjs";

export const TOOLBAR_ICONS = {
  menu: "menu",
  hint: "lightbulb",
  auto: "wand-sparkles",
  undo: "undo-2",
  redo: "redo-2",
  new: "square-plus",
  deal: "hash",
  daily: "calendar",
  finish: "chevrons-up",
  close: "x",
  external: "external-link",
  check: "check",
};

export const LATE_ICONS = {
  restart: "rotate-ccw",
  pause: "pause",
  play: "play",
  flag: "flag",
  share: "share-2",
  stats: "chart-column",
  settings: "settings",
  help: "circle-question-mark",
  review: "chart-line",
  rescue: "life-buoy",
  board: "layout-dashboard",
  copy: "copy",
  link: "link",
  paste: "clipboard-paste",
  download: "download",
  upload: "upload",
  trash: "trash",
  code: "code-xml",
  next: "chevron-right",
  previous: "chevron-left",
  first: "chevron-first",
  last: "chevron-last",
  trophy: "trophy",
  flame: "flame",
  clock: "clock",
  star: "star",
  keyboard: "keyboard",
  warning: "triangle-alert",
  offline: "cloud-check",
  friend: "users",
};

const PEN =
  'fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';

/** @param {Record<string, string>} names ours, to Lucide's */
export function icons(names) {
  return Object.entries(names).map(
    ([name, file]) => `<symbol id="icon-${name}" viewBox="0 0 24 24" ${PEN}>${shapes(file)}</symbol>`,
  );
}

/** @param {string} file */
function shapes(file) {
  const all = readText(`node_modules/lucide-static/icons/${file}.svg`).match(/<(?!svg|!)[^>]+\/>/g) ?? [];
  // Rounded rectangles are the one shape that svgo does not turn into a path.
  const rectangles = all.filter((shape) => shape.startsWith("<rect"));
  const others = all.filter((shape) => !rectangles.includes(shape));
  return `${rectangles.join("")}<path d="${mergedPath(others, 2)}"/>`;
}
