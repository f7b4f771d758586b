// Copy and paste: boards and solutions as text, to and from other programs.

import { html, icon } from "../dom.js";
import { addressOf } from "../link.js";
import { copy } from "../share.js";
import { cellsChoice } from "./deal.js";
import { button, openDialog, outlet, play, report, row } from "./dialog.js";

/** @param {import("../main.js").App} app */
export async function openBoards(app) {
  const { game } = app;
  let cells = game.view?.cells ?? 4;
  const [copied, pasted] = [outlet(), outlet()];
  const copies = row();
  const field = html("textarea", {
    id: "pasted-text",
    rows: 6,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "JD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n…\nor 3a 32 7b 3c …",
  });

  async function stepThrough() {
    const reply = await game.send({ do: "review", line: "pasted", text: field.value, quiet: true });
    if (reply.error) report(pasted, reply);
    else dialog.close();
  }

  const { dialog } = openDialog(
    app,
    "boards",
    "Copy and paste",
    html("section", {}, html("h3", {}, "Copy from this round"), copies, copied),
    html(
      "section",
      {},
      html("label", { for: field.id }, "Paste a board, or a solution for this deal"),
      field,
      pasted,
    ),
    cellsChoice(cells, (count) => {
      cells = count;
    }),
    row(
      button("Step through solution", stepThrough, { class: "aid" }),
      button("Play board", () => play(game, { board: field.value, cells: String(cells) }, pasted), {
        class: "primary",
      }),
    ),
  );

  // Fetched beforehand, since the clipboard only takes text in the click itself.
  const { texts } = await game.send({ do: "texts" });
  if (!texts) return;
  /** @type {(picture: string, label: string, text: string | null) => HTMLButtonElement} */
  const copyButton = (picture, label, text) =>
    button([icon(picture), label], () => copy(text ?? "", copied, `${label} copied.`), { disabled: !text });
  copies.append(
    copyButton("board", "Position", texts.board),
    copyButton("link", "Link", addressOf(texts.link)),
    copyButton("copy", "Moves", texts.moves),
  );
}
