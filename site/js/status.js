// The status bar.

import { find, setText } from "./dom.js";

/** @param {Preview} view */
export function showStatus({ title = "FreeCell", marks = [], score = 0, status = "playing" }) {
  setText(find("#title"), title);
  setText(find("#marks"), marks.join(" · "));
  setText(find("#moves"), String(score));
  document.documentElement.dataset.status = status;
}

/** @param {number} seconds */
export function showTime(seconds) {
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) parts.unshift(Math.floor(seconds / 3600));
  setText(find("#clock"), parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":"));
}

/** Points a frame's way out at what is on the table, without the options that are for frames. */
export function linkOwnTab() {
  const url = new URL(location.href);
  for (const name of ["slot", "start"]) if (url.searchParams.has(name)) url.searchParams.delete(name);
  for (const link of document.querySelectorAll(".own-tab")) link.setAttribute("href", url.href);
}
