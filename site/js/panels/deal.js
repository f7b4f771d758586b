// Deal…: by number, or at random by difficulty, with any number of cells.

import { html } from "../dom.js";
import { button, closeDialog, openDialog, outlet, play, report, row, segments } from "./dialog.js";

/**
 * @param {number} chosen
 * @param {(cells: number) => void} onChoose
 * @param {number[]} [counts]
 */
export function cellsChoice(chosen, onChoose, counts = [4, 3, 2, 1, 0]) {
  const options = counts.map((count) => /** @type {[string, string]} */ ([String(count), String(count)]));
  return segments("Free cells", options, String(chosen), (value) => onChoose(Number(value)));
}

/** @param {import("../main.js").App} app */
export function openDeal(app) {
  const { game } = app;
  let cells = game.view?.cells ?? 4;
  const note = outlet();
  const field = html("input", {
    id: "deal-number",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "1 to 8,589,934,591",
    autofocus: true,
    oninput: lookUp,
  });
  /** @type {(label: string, difficulty?: string) => HTMLButtonElement} */
  const random = (label, difficulty) =>
    button(label, () => {
      closeDialog();
      game.send({ do: "new", cells, difficulty });
    });
  const rated = [random("Easy", "easy"), random("Medium", "medium"), random("Hard", "hard")];

  async function lookUp() {
    const deal = field.value;
    report(note, deal.trim() ? await game.send({ do: "look-up", deal, cells, quiet: true }) : {});
  }

  /** @param {number} count Difficulty is the fewest cells that win, so it goes with all four. */
  function setCells(count) {
    cells = count;
    for (const each of rated) each.disabled = cells < 4;
    lookUp();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    play(game, { deal: field.value, cells: String(cells) }, note);
  }

  setCells(cells);
  openDialog(
    app,
    "deal",
    "Choose a deal",
    html(
      "form",
      { onsubmit: submit },
      html("label", { for: field.id }, "Deal number"),
      html("div", { class: "entry" }, field, html("button", { class: "primary" }, "Deal")),
      note,
    ),
    html("section", {}, html("h3", {}, "Or a random one that can be won"), row(random("Any"), ...rated)),
    cellsChoice(cells, setCells),
  );
}
