// The Embed page: its form becomes a link, which is shown in a frame and as code to copy.

const TYPING_PAUSE_MS = 300;
const PERMISSIONS = "web-share; clipboard-write";
const QUERY_OPTIONS = ["theme", "tap", "autoplay", "coach"];

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const form = /** @type {HTMLFormElement} */ (element("options"));
const snippet = /** @type {HTMLTextAreaElement} */ (element("snippet"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** A field's value, or nothing if the chosen game has no use for it. @param {string} name */
function entered(name) {
  const { disabled, type, value, valueAsNumber } = field(name);
  if (disabled) return "";
  return type === "number" ? String(valueAsNumber) : value.trim();
}

/** The part of the link that says which cards to play. */
function chosenGame() {
  const query = new URLSearchParams();
  for (const name of ["deal", "daily", "cells"]) if (entered(name)) query.set(name, entered(name));
  const fragment = entered("board")
    ? `#board=${encodeURIComponent(entered("board"))}`
    : (entered("challenge").match(/#challenge=[^\s"<>]*/)?.[0] ?? "");
  return { query: entered("game") === "today" ? "daily" : String(query), fragment };
}

/** A link only fills an empty slot, so each game gets a slot of its own. */
function slotForGame() {
  const { query, fragment } = chosenGame();
  const digest = [...fragment].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
  const parts = [fragment && `${entered("game")}-${digest.toString(36)}`, query.replace(/[=&]/g, "-")];
  return parts.filter(Boolean).join("-");
}

/** @type {(slot: string, start: string) => string} */
function link(slot, start) {
  const { query, fragment } = chosenGame();
  const options = [...QUERY_OPTIONS.map((name) => [name, entered(name)]), ["slot", slot], ["start", start]];
  const pairs = options.map(([name, value]) => value && `${name}=${encodeURIComponent(value)}`);
  return new URL(`../?${[query, ...pairs].filter(Boolean).join("&")}${fragment}`, location.href).href;
}

/** @param {string} src */
const frameAttributes = (src) => ({
  src,
  title: "FreeCell",
  width: entered("width"),
  height: entered("height"),
  loading: "lazy",
  allow: PERMISSIONS,
});

function showFieldsForGame() {
  for (const label of form.querySelectorAll("label")) {
    const games = label.dataset.games?.split(" ");
    if (!games) continue;
    label.hidden = !games.includes(entered("game"));
    label.control?.toggleAttribute("disabled", label.hidden);
  }
}

/** What the form still needs, if anything. */
function problem() {
  const invalid = /** @type {HTMLInputElement | null} */ (form.querySelector(":invalid"));
  if (!invalid) return "";
  const cause = invalid.validity.patternMismatch
    ? "That is not a link from Share, which has “#challenge=” in it."
    : invalid.validationMessage;
  return `${invalid.labels?.[0].firstChild?.textContent?.trim()}: ${cause}`;
}

function showCode() {
  showFieldsForGame();
  element("problem").textContent = problem();
  element("result").hidden = problem() !== "";
  element("copied").textContent = "";
  if (problem()) return;
  field("slot").placeholder = slotForGame();
  const attributes = frameAttributes(link(entered("slot") || slotForGame(), entered("start")));
  const text = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  snippet.value = `<iframe ${text.join(" ")} style="max-width: 100%; border: 0"></iframe>`;
}

const previewFrame = () => element("preview").querySelector("iframe");

function showPreview() {
  if (problem()) return;
  const attributes = frameAttributes(link(`preview-${slotForGame()}`, "tap"));
  const shown = previewFrame();
  // A new `src` on the old frame would add to the browser's history, and a new fragment would not reload it.
  const frame = shown?.src === attributes.src ? shown : document.createElement("iframe");
  for (const [name, value] of Object.entries(attributes)) {
    if (frame.getAttribute(name) !== value) frame.setAttribute(name, value);
  }
  if (frame !== shown) element("preview").replaceChildren(frame);
}

async function copy() {
  try {
    await navigator.clipboard.writeText(snippet.value);
    element("copied").textContent = "Copied.";
  } catch {
    snippet.focus();
    snippet.select();
    element("copied").textContent = "The code is selected. Copy it from there.";
  }
}

let previewTimer = 0;
form.addEventListener("input", () => {
  showCode();
  clearTimeout(previewTimer);
  previewTimer = setTimeout(showPreview, TYPING_PAUSE_MS);
});
form.addEventListener("submit", (event) => event.preventDefault());
element("copy").addEventListener("click", copy);
addEventListener("message", ({ source, data }) => {
  if (source === previewFrame()?.contentWindow) element("heard").textContent = JSON.stringify(data, null, 2);
});

element("local-note").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
showCode();
showPreview();
