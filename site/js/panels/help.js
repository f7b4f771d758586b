// Help: the way to the help pages, and the keys at a glance.

import { html } from "../dom.js";
import { framed } from "../embed.js";
import { openDialog } from "./dialog.js";

const PAGES = {
  index: "How to play",
  strategy: "Strategy",
  faq: "FAQ",
  glossary: "Glossary",
  embed: "Embed",
  credits: "Credits",
};
const KEYS = [
  ["← →", "Go between piles"],
  ["↑ ↓", "Take more or less of a run"],
  ["Enter Space", "Select, then place"],
  ["Esc", "Put the cards back"],
  ["1–8", "A column: from, then to"],
  ["Q W E R", "A free cell"],
  ["F C", "To the foundation; to any cell"],
  ["H A", "Hint; auto move"],
  ["U Y", "Undo; redo"],
  ["N P", "New deal; pause"],
];

/** @param {import("../main.js").App} app */
export function openHelp(app) {
  const links = Object.entries(PAGES).map(([page, label]) =>
    html("a", { href: `help/${page}.html`, target: framed && "_blank" }, label),
  );
  const keys = KEYS.flatMap(([names, meaning]) => [
    html("dt", {}, ...names.split(" ").map((name) => html("kbd", {}, name))),
    html("dd", {}, meaning),
  ]);
  openDialog(
    app,
    "help",
    "Help",
    html(
      "p",
      {},
      "Bring all 52 cards home, each suit from ace to king. Columns build down in alternating colours, and a free cell holds any one card.",
    ),
    html("p", { class: "soft" }, "Drag a card, or tap it. Press and hold to choose its target yourself."),
    html("div", { class: "row pages" }, ...links),
    html("section", {}, html("h3", {}, "Keys"), html("dl", { class: "keys" }, ...keys)),
  );
}
