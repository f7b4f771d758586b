// Handing text to the player: the share sheet, else the clipboard, else a field to copy it from.

import { html, setChildren } from "./dom.js";

/**
 * @param {string} text
 * @param {string} url
 * @param {HTMLElement} outlet Where to say how it went.
 */
export async function share(text, url, outlet) {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(`${text}\n${url}`, outlet, "Copied, with its link. Paste it to a friend.");
  }
}

/**
 * @param {string} text
 * @param {HTMLElement} outlet
 * @param {string} done
 */
export async function copy(text, outlet, done) {
  try {
    await navigator.clipboard.writeText(text);
    setChildren(outlet, done);
  } catch {
    const field = html("textarea", { readonly: true, rows: 4 }, text);
    setChildren(outlet, html("label", {}, "Copy this text:", field));
    field.focus();
    field.select();
  }
}
