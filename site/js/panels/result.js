// The result of a round: shown after the win's cascade, after giving up, and on request.

import { html, icon, setChildren } from "../dom.js";
import { hostHasFocus } from "../embed.js";
import { addressOf } from "../link.js";
import { share } from "../share.js";
import { actionButton, button, figures, openDialog, outlet, row } from "./dialog.js";

/** @param {import("../main.js").App} app */
export function createResult(app) {
  const { game, table } = app;
  const root = document.documentElement;
  /** @type {{dialog: HTMLDialogElement, summary: HTMLElement, view: View} | undefined} */
  let shown;

  async function open() {
    const { result, view } = await game.send({ do: "result" });
    if (!result) return;
    const note = outlet();
    const summary = html("div", { class: "stack" }, ...summaryOf(result));
    const link = addressOf(result.share.link);
    const { dialog } = openDialog(
      app,
      "result",
      result.heading,
      summary,
      note,
      row(
        button([icon("share"), "Share"], () => share(result.share.text, link, note), { "data-share": true }),
        actionButton("review", "Review", { picture: "review" }),
      ),
      row(
        actionButton("again", "Play again"),
        !!view.deal && actionButton("next", "Next number"),
        actionButton("new", "New deal", { class: "primary" }),
      ),
    );
    shown = { dialog, summary, view };
  }

  /** @param {View} view */
  async function conclude(view) {
    if (view.result === "won") {
      root.toggleAttribute("data-celebrating", true);
      await table.celebrate();
      root.toggleAttribute("data-celebrating", false);
    }
    await game.settled();
    // The player may have gone on to something else meanwhile.
    const elsewhere = document.querySelector("dialog[open]") || table.hand.locked || hostHasFocus();
    if (game.view?.round === view.round && !game.view.busy && !elsewhere) open();
  }

  game.onReply(async ({ view, ended, challenged }) => {
    if (ended) conclude(view);
    else if (challenged && view.result && !hostHasFocus()) open();
    else if (shown?.dialog.open && view.round !== shown.view.round) shown.dialog.close();
    else if (shown?.dialog.open && view.par !== shown.view.par) {
      const { summary } = shown;
      shown.view = view;
      const { result } = await game.send({ do: "result" });
      if (result) setChildren(summary, ...summaryOf(result));
    }
  });

  return open;
}

/** @param {RoundResult} result */
function summaryOf({ title, figures: values, par, underPar, notes, comparison }) {
  return [
    html("p", { class: "soft subtitle" }, title),
    figures(values),
    par &&
      html("p", { class: underPar ? "against-par under" : "against-par" }, underPar && icon("trophy"), par),
    notes.length > 0 &&
      html("ul", { class: "notes" }, ...notes.map((note) => html("li", {}, icon("star"), note))),
    comparison &&
      html(
        "section",
        { class: "comparison" },
        html("h3", {}, icon("friend"), comparison.verdict),
        ...Object.entries(comparison.rows).map(([who, what]) =>
          html("p", {}, html("b", {}, `${who}: `), what),
        ),
      ),
  ];
}
