// The daily deal's calendar.

import { html, icon, setChildren } from "../dom.js";
import { actionButton, button, closeDialog, openDialog, row } from "./dialog.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const KEY = {
  won: "Won on the day",
  late: "Won another day",
  started: "In progress",
  unsolved: "Not solved",
};

/** @param {import("../main.js").App} app */
export function openDaily(app) {
  const { game } = app;
  const streak = html("b");
  const title = html("h3");
  const days = html("div", { class: "days" });
  /** @type {Calendar | undefined} */
  let shown;

  /** @type {(name: "previous" | "next", label: string) => HTMLButtonElement} */
  const turn = (name, label) =>
    button(icon(name), () => shown?.[name] && load(shown[name]), { class: "close", "aria-label": label });
  const [previous, next] = [turn("previous", "Month before"), turn("next", "Month after")];

  /** @param {string} daily */
  function go(daily) {
    closeDialog();
    game.send({ do: "go", link: { daily } });
  }

  /** @param {Calendar["days"][number]} day */
  function dayButton({ date, day, state, label, today, moves }) {
    const attributes = {
      class: state,
      "aria-current": today && "date",
      disabled: state === "future",
      title: label,
    };
    const words = [
      html("span", { "aria-hidden": "true" }, String(day), moves ? html("small", {}, String(moves)) : null),
    ];
    return button([...words, html("span", { class: "unseen" }, label)], () => go(date), attributes);
  }

  /** @param {string} [month] */
  async function load(month) {
    shown = (await game.send({ do: "calendar", month })).calendar;
    if (!shown) return;
    streak.textContent = shown.streak;
    title.textContent = shown.title;
    previous.ariaDisabled = String(!shown.previous);
    next.ariaDisabled = String(!shown.next);
    const buttons = shown.days.map(dayButton);
    buttons[0].style.gridColumnStart = String(shown.weekday + 1);
    setChildren(days, ...WEEKDAYS.map((name) => html("span", { "aria-hidden": "true" }, name)), ...buttons);
  }

  openDialog(
    app,
    "daily",
    "Daily deal",
    html("p", { class: "streak" }, icon("flame"), "Streak: ", streak),
    html("div", { class: "month" }, previous, title, next),
    days,
    html(
      "p",
      { class: "key" },
      ...Object.entries(KEY).map(([state, text]) => html("span", {}, html("i", { class: state }), text)),
    ),
    row(
      game.view?.can.resume && actionButton("resume", "Back to free play"),
      button("Today’s deal", () => go(""), { class: "primary" }),
    ),
  );
  title.textContent = "Loading…";
  load();
}
