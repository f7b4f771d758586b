// The menu: every action, in one place.

import { html } from "../dom.js";
import { actionButton, openDialog } from "./dialog.js";
import { settingSwitch } from "./settings.js";

/** @param {import("../main.js").App} app */
export function openMenu(app) {
  const { view } = app.game;
  const over = !!view?.result;
  /** @type {(action: string, label: string, picture: string, attributes?: Record<string, unknown>) => HTMLElement} */
  const item = (action, label, picture, attributes) =>
    actionButton(action, label, { picture, ...attributes });
  /** @type {(name: string, ...items: import("../dom.js").Child[]) => HTMLElement} */
  const group = (name, ...items) =>
    html("div", { class: "menu", role: "group", "aria-label": name }, ...items);

  const round = over
    ? [
        item("result", "Result", "trophy"),
        item("review", "Review", "review"),
        item("again", "Play again", "restart"),
      ]
    : [
        item("auto", "Auto move", "auto", { class: "aid" }),
        item("rescue", "Rescue", "rescue", { class: "aid", disabled: !view?.can.undo }),
        item("restart", "Restart", "restart", { disabled: !view?.can.undo }),
        item("pause", "Pause", "pause"),
        item("give-up", "Give up", "flag"),
      ];
  openDialog(
    app,
    "menu",
    "FreeCell",
    group(
      "Deals",
      item("new", "New deal", "new"),
      item("deal", "Deal…", "deal"),
      item("daily", "Daily", "daily"),
      view?.can.resume && item("resume", "Free play", "play"),
    ),
    group("This round", ...round),
    group(
      "More",
      item("statistics", "Statistics", "stats"),
      item("boards", "Copy, paste", "paste"),
      item("settings", "Settings", "settings"),
      item("data", "Your data", "download"),
      item("help", "Help", "help"),
    ),
    html("div", { class: "when-low" }, settingSwitch(app, "autoplay")),
  );
}
