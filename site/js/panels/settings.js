// The Settings dialog.

import { html } from "../dom.js";
import { openDialog, segments } from "./dialog.js";

const SWITCHES = {
  autoplay: ["Auto-play", "Sends cards home once nothing needs them"],
  verdict: ["Live verdict", "Says after each move if you can still win; counts as aid"],
  clock: ["Show the clock", ""],
  fourColour: ["Four-colour suits", "Two warm and two dark"],
  leftHanded: ["Left-handed layout", ""],
  shortcuts: ["Single-key shortcuts", ""],
};

/**
 * @param {import("../main.js").App} app
 * @param {keyof typeof SWITCHES} name
 */
export function settingSwitch({ settings, choose }, name) {
  const [label, detail] = SWITCHES[name];
  const input = html("input", { type: "checkbox", role: "switch", checked: settings.now[name] });
  input.onchange = () => choose({ [name]: input.checked });
  const words = html("span", {}, label, detail && html("small", {}, detail));
  return html("label", { class: `switch${name === "verdict" ? " aid" : ""}` }, words, input);
}

/** @param {import("../main.js").App} app */
export function openSettings(app) {
  /** @type {(name: "tap" | "speed" | "theme", legend: string, options: Record<string, string>) => HTMLElement} */
  const choice = (name, legend, options) =>
    segments(legend, Object.entries(options), app.settings.now[name], (value) =>
      app.choose({ [name]: value }),
    );
  const names = /** @type {(keyof typeof SWITCHES)[]} */ (Object.keys(SWITCHES));
  openDialog(
    app,
    "settings",
    "Settings",
    choice("tap", "A tap on a card", { move: "Moves it", select: "Selects it" }),
    choice("theme", "Table", { green: "Green", dark: "Dark", system: "System" }),
    choice("speed", "Animation", { slow: "Slow", normal: "Normal", fast: "Fast", off: "Off" }),
    html("div", {}, ...names.map((name) => settingSwitch(app, name))),
  );
}
