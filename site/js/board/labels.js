// What a screen reader finds on the board: each pile's name, and its cards in order.

import { html, setChildren } from "../dom.js";

/** @param {import("./render.js").Board} board */
export function createLabels(board) {
  const piles = Object.entries(board.pileElements).map(([name, button]) => {
    const list = html("ol", { id: `cards-${name}`, class: "unseen" });
    button.after(list);
    button.setAttribute("aria-describedby", list.id);
    return { name, button, list, said: "" };
  });

  /** @param {View["labels"]} labels */
  return (labels) => {
    for (const pile of piles) {
      const [label = "", ...cards] = labels[pile.name] ?? [];
      if (pile.said === label + cards) continue;
      pile.said = label + cards;
      pile.button.setAttribute("aria-label", label);
      // The name has told all there is to know of a foundation or a single card.
      const listed = cards.length > 1 && !pile.name.startsWith("h") ? cards : [];
      pile.list.hidden = !listed.length;
      setChildren(pile.list, ...listed.map((card) => html("li", {}, card)));
    }
  };
}
