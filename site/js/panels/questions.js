// Dialogs that ask one thing.

import { html } from "../dom.js";
import { hostHasFocus } from "../embed.js";
import { notify } from "../notices.js";
import { actionButton, button, closeDialog, openDialog, row } from "./dialog.js";

/** @typedef {import("../main.js").App} App */

/**
 * @param {App} app
 * @param {{title: string, text: string, yes: string, command: Command}} question
 * @param {HTMLElement} [instead] A way out other than Cancel.
 */
export function confirm(app, { title, text, yes, command }, instead) {
  const agree = () => {
    closeDialog();
    app.game.send(command);
  };
  const cancel = button("Cancel", closeDialog, { autofocus: true });
  openDialog(
    app,
    "confirm",
    title,
    html("p", {}, text),
    row(cancel, instead, button(yes, agree, { class: "primary" })),
  );
}

/**
 * @param {App} app
 * @param {Question} question
 */
export function askToReplace(app, { text, command, elsewhere }) {
  const yes = "Give up and deal";
  if (hostHasFocus()) return notify("link", text, { label: yes, run: () => app.game.send(command) });
  const link = /** @type {Link | undefined} */ (command.link);
  // The address goes back to the round on the table, so this is the only way left to the challenge.
  const run = () => app.game.send({ do: "go", link });
  if (link?.challenge) notify("waiting", "A friend’s challenge is waiting.", { label: "Play it", run });
  const instead = elsewhere ? actionButton("resume", "Go back to it") : undefined;
  confirm(app, { title: "Leave that round?", text, yes, command }, instead);
}

/** @param {App} app */
export function askToGiveUp(app) {
  const command = { do: "give-up" };
  const text = "The round ends here, unsolved. You can then review it, share it or play it again.";
  if (app.game.view?.status === "stuck") app.game.send(command);
  else confirm(app, { title: "Give up?", text, yes: "Give up", command });
}

/** @param {App} app */
export function pause(app) {
  const resume = button("Resume", closeDialog, { class: "primary", autofocus: true });
  openDialog(app, "pause", "Paused", html("p", {}, "The clock has stopped."), row(resume));
}
