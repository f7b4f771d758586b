// The board's elements: 16 piles and 52 cards, made once and then only moved.

import { find } from "../dom.js";
import { face } from "./face.js";
import { CELLS, COLUMNS, FOUNDATIONS, layOut, placeCards, RATIO } from "./layout.js";

/**
 * @param {HTMLElement} element
 * @param {import("../settings.js").SettingsStore} settings
 */
export function createBoard(element, settings) {
  const names = [...CELLS, ...FOUNDATIONS, ...COLUMNS];
  element.innerHTML = names.map(pileMarkup).join("");
  const pileElements = Object.fromEntries(
    names.map((name, index) => [name, /** @type {HTMLElement} */ (element.children[index])]),
  );

  const board = {
    element,
    pileElements,
    /** @type {Record<string, HTMLElement>} */
    cardElements: {},
    layout: measure(),
    /** @type {Piles} */
    piles: {},
    /**
     * Where each card is, or will be once it has landed.
     * @type {Map<string, import("./layout.js").Place>}
     */
    places: new Map(),
    /** @type {(() => void)[]} */
    resizeListeners: [],
    draw,
  };

  function measure() {
    const flanked = getComputedStyle(element).getPropertyValue("--flanked") !== "";
    const layout = layOut(element.clientWidth, element.clientHeight, { flanked, ...settings.now });
    for (const name of /** @type {const} */ (["w", "margin", "side"])) {
      element.parentElement?.style.setProperty(`--${name}`, `${layout[name]}px`);
    }
    element.dataset.size = layout.size;
    return layout;
  }

  /** @param {Piles} piles */
  function draw(piles) {
    const places = placeCards(board.layout, piles);
    addCards([...places.keys()].filter((card) => !board.cardElements[card]));
    for (const [card, place] of places) {
      const before = board.places.get(card);
      if (JSON.stringify(before) === JSON.stringify(place)) continue;
      const { style, classList, dataset } = board.cardElements[card];
      dataset.at = place.pile[0];
      style.translate = `${place.x}px ${place.y}px`;
      style.zIndex = String(place.z);
      if (place.index !== (before?.index ?? 1)) style.setProperty("--index", String(place.index));
      classList.toggle("covered", place.covered);
      classList.toggle("buried", place.buried);
    }
    for (const name of names) {
      const { x, y } = board.layout.origins[name];
      const bottom = (places.get(piles[name]?.at(-1) ?? "")?.y ?? y) + board.layout.w * RATIO;
      const pile = pileElements[name];
      pile.hidden = "1" in piles && !piles[name];
      pile.style.translate = `${x}px ${y}px`;
      pile.style.height = `${Math.min(bottom, board.layout.height) - y}px`;
    }
    Object.assign(board, { piles, places });
  }

  /** @param {string[]} cards */
  function addCards(cards) {
    if (!cards.length) return;
    element.insertAdjacentHTML("beforeend", cards.map(cardMarkup).join(""));
    for (const card of cards) board.cardElements[card] = find(`[data-card="${card}"]`, element);
  }

  function resize() {
    const layout = measure();
    if (JSON.stringify(layout) === JSON.stringify(board.layout)) return;
    board.layout = layout;
    draw(board.piles);
    for (const listener of board.resizeListeners) listener();
  }

  draw({});
  new ResizeObserver(resize).observe(element);
  settings.onChange(resize);
  return board;
}

/** @param {string} name */
function pileMarkup(name) {
  const suit = name[1] ? `<use href="#suit-${name[1]}"/>` : "";
  const kind = COLUMNS.includes(name) ? ' class="column"' : "";
  return `<button type="button" data-pile="${name}" aria-label="Pile ${name}"${kind}><svg>${suit}</svg></button>`;
}

/** @param {string} card It may come from storage, so it is checked. */
function cardMarkup(card) {
  if (!/^[A2-9TJQK][CDHS]$/.test(card)) throw new TypeError("Not a card");
  return `<div class="card" data-card="${card}">${face(card)}</div>`;
}

/** @typedef {ReturnType<typeof createBoard>} Board */
