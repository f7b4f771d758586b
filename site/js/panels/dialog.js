// Native dialogs, and the controls that they are made of.

import { html, icon } from "../dom.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * Shows a dialog in place of any other. It stops the clock, and the browser gives focus back afterwards.
 * @param {import("../main.js").App} app
 * @param {string} name
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog({ clock }, name, title, ...children) {
  closeDialog();
  const close = button(icon("close"), closeDialog, { class: "close", "aria-label": "Close" });
  const heading = html("h2", { id: `${name}-title` }, title);
  // The body scrolls, so it must be reachable by keys even when it holds only text.
  const body = html("div", { class: "body", tabindex: 0, role: "group", "aria-label": title }, ...children);
  const dialog = html(
    "dialog",
    { id: `${name}-dialog`, "aria-labelledby": heading.id },
    html("div", { class: "head" }, heading, close),
    body,
  );
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    clock.hold(dialog, false);
  });
  clock.hold(dialog, true);
  document.body.appendChild(dialog).showModal();
  return { dialog, body, heading };
}

export function closeDialog() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, ...[label].flat());

/**
 * A button that leaves the dialog for one of the game's actions.
 * @param {string} action
 * @param {string} label
 * @param {{picture?: string, [attribute: string]: unknown}} [options]
 */
export const actionButton = (action, label, { picture, ...attributes } = {}) =>
  button([picture && icon(picture), label], closeDialog, { "data-do": action, ...attributes });

/** @param {Child[]} buttons */
export const row = (...buttons) => html("div", { class: "row" }, ...buttons);

/** Where a dialog says how something went. */
export const outlet = () => html("div", { class: "outlet", role: "status" });

/**
 * @param {HTMLElement} where
 * @param {{error?: string, note?: string}} reply
 */
export function report(where, { error, note }) {
  where.classList.toggle("error", !!error);
  where.textContent = error ?? note ?? "";
}

/**
 * Radio buttons, drawn as segments.
 * @param {string} legend
 * @param {[string, string][]} options Each value with its label.
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function segments(legend, options, chosen, onChoose) {
  const choices = options.map(([value, label]) => {
    const input = html("input", {
      type: "radio",
      name: legend,
      checked: value === chosen,
      onchange: () => onChoose(value),
    });
    return html("label", {}, input, html("span", {}, label));
  });
  return html("fieldset", { class: "segments" }, html("legend", {}, legend), html("div", {}, ...choices));
}

/** @param {Record<string, string>} values */
export function figures(values) {
  const pairs = Object.entries(values).map(([label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value)),
  );
  return html("dl", { class: "figures" }, ...pairs);
}

/**
 * Opens a link from a dialog, which stays open to show any error.
 * @param {import("../game.js").Game} game
 * @param {Link} link
 * @param {HTMLElement} where
 */
export async function play(game, link, where) {
  const reply = await game.send({ do: "go", link, fresh: true, quiet: true });
  if (reply.error) report(where, reply);
  else where.closest("dialog")?.close();
}
