// Your data: export, import and reset.

import { html, icon } from "../dom.js";
import { button, openDialog, outlet, report, row } from "./dialog.js";
import { confirm } from "./questions.js";

// One byte past the engine's limit is enough for it to refuse a file, however large.
const MOST_READ = 10 * 1024 * 1024 + 1;

/** @param {import("../main.js").App} app */
export function openData(app) {
  const { game, settings } = app;
  const note = outlet();
  const picker = html("input", {
    type: "file",
    accept: ".json,application/json,text/plain",
    hidden: true,
    onchange: importFile,
  });

  async function exportFile() {
    game.rereadStorage();
    const { file } = await game.send({ do: "export" });
    if (!file) return;
    const href = URL.createObjectURL(new Blob([file.text], { type: "application/json" }));
    html("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    report(note, { note: `Exported as ${file.name}.` });
  }

  async function importFile() {
    const file = picker.files?.[0];
    if (!file) return;
    report(note, { note: "Importing…" });
    const text = await file.slice(0, MOST_READ).text();
    picker.value = "";
    game.rereadStorage();
    report(note, await game.send({ do: "import", text, quiet: true }));
    settings.reload();
  }

  function reset() {
    game.rereadStorage();
    const text = "This erases all statistics, streaks and saved rounds in this browser. It can’t be undone.";
    confirm(app, { title: "Erase everything?", text, yes: "Erase", command: { do: "reset" } });
  }

  openDialog(
    app,
    "data",
    "Your data",
    html(
      "p",
      {},
      "Rounds and statistics stay in this browser and go nowhere else. Export them as a backup, or to take them to another device.",
    ),
    html("p", { class: "soft" }, "Importing adds to what is here, and counts no round twice."),
    row(
      button([icon("download"), "Export"], exportFile),
      button([icon("upload"), "Import"], () => picker.click()),
    ),
    picker,
    note,
    row(button([icon("trash"), "Reset…"], reset, { class: "danger" })),
  );
}
