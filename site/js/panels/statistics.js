// The Statistics dialog.

import { html, icon, setChildren } from "../dom.js";
import { scoreChart } from "./charts.js";
import { cellsChoice } from "./deal.js";
import { button, figures, openDialog, outlet, play } from "./dialog.js";

/** @param {import("../main.js").App} app */
export async function openStatistics(app) {
  const { game } = app;
  const sheet = html("div", { class: "stack" }, "Counting…");
  const note = outlet();
  const { body } = openDialog(app, "statistics", "Statistics", sheet, note);

  /** @param {Statistics["recent"][number]} round */
  function recentRow({ title, result, facts, link }) {
    const words = html("span", {}, html("b", {}, title), html("small", {}, facts));
    const label = [
      words,
      html("em", { class: result.toLowerCase() }, result),
      icon("restart"),
      html("span", { class: "unseen" }, "Play again"),
    ];
    return html(
      "li",
      {},
      button(label, () => play(game, link, note)),
    );
  }

  /** @param {number} [cells] */
  async function load(cells) {
    const { statistics } = await game.send({ do: "statistics", cells });
    if (!statistics) return;
    const { chart, recent } = statistics;
    const key = html(
      "p",
      { class: "key" },
      html("span", {}, html("i", { class: "won" }), "Your moves"),
      html("span", {}, html("i", { class: "late" }), "Par"),
    );
    setChildren(
      sheet,
      statistics.note && html("p", { class: "outlet error" }, statistics.note),
      figures(statistics.figures),
      bestsTable(statistics.bests),
      chart.length > 0 &&
        html("section", {}, html("h3", {}, "Recent wins against par"), scoreChart(chart), key),
      recent.length
        ? html(
            "section",
            {},
            html("h3", {}, "Recent rounds"),
            html("ul", { class: "recent" }, ...recent.map(recentRow)),
          )
        : html("p", { class: "soft" }, "A round is counted here when it ends."),
    );
    return statistics;
  }

  const first = await load();
  if (first && first.variants.length > 1) body.prepend(cellsChoice(first.cells, load, first.variants));
}

/** @param {Statistics["bests"]} bests */
function bestsTable(bests) {
  const head = html(
    "tr",
    {},
    ...["Records", "Fewest moves", "Best time"].map((name) => html("th", { scope: "col" }, name)),
  );
  const rows = Object.entries(bests).map(([name, values]) =>
    html("tr", {}, html("th", { scope: "row" }, name), ...values.map((value) => html("td", {}, value))),
  );
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows));
}
