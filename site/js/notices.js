// What the game says: to everyone in a toast, and to screen readers in the live region.

import { find, html, icon } from "./dom.js";

const READING_MS_A_LETTER = 55;

/** @type {HTMLElement | undefined} */
let passing;

/** @param {string} sentence */
export function announce(sentence) {
  const region = find("#live");
  // A region that does not change is not read, so a repeat differs by a space.
  region.textContent = region.textContent === sentence ? `${sentence}\u00a0` : sentence;
}

/**
 * Shows `text` for as long as it takes to read.
 * @param {string} text
 */
export function toast(text) {
  clearToast();
  const shown = find("#toast").appendChild(html("p", {}, text));
  passing = shown;
  setTimeout(() => shown.remove(), 2000 + text.length * READING_MS_A_LETTER);
  announce(text);
}

export function clearToast() {
  passing?.remove();
}

/**
 * Shows `text` until it is dismissed, or its action is taken.
 * @param {string} kind A later notice of the same kind takes this one's place.
 * @param {string} text
 * @param {{label: string, run(): void}} [action]
 */
export function notify(kind, text, action) {
  dismiss(kind);
  const act = () => {
    dismiss(kind);
    action?.run();
  };
  find("#toast").prepend(
    html(
      "div",
      { "data-kind": kind },
      html("span", {}, text),
      action && html("button", { type: "button", "data-do": kind, onclick: act }, action.label),
      html(
        "button",
        { type: "button", "aria-label": "Dismiss", onclick: () => dismiss(kind) },
        icon("close"),
      ),
    ),
  );
  announce(text);
}

/** @param {string} kind */
export function dismiss(kind) {
  document.querySelector(`#toast [data-kind="${kind}"]`)?.remove();
}
