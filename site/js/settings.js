// The settings: the defaults, under what is stored, under the options in this page's address.

import { read, readJson, write } from "./storage.js";

const VERSION = 1;
const KEY = "settings";

/**
 * Each setting's values. The first is the default.
 * @type {{[Name in keyof Settings]: Settings[Name][]}}
 */
const VALUES = {
  tap: ["move", "select"],
  autoplay: [true, false],
  verdict: [false, true],
  coach: [true, false],
  clock: [true, false],
  fourColour: [false, true],
  speed: ["normal", "slow", "fast", "off"],
  leftHanded: [false, true],
  shortcuts: [true, false],
  theme: ["green", "dark", "system"],
};
const OPTIONS = ["tap", "autoplay", "theme", "coach"];
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @param {unknown} value How an address spells it. */
const spelled = (value) => String(typeof value === "boolean" ? Number(value) : value);

export function createSettings() {
  /** @type {(() => void)[]} */
  const listeners = [];
  /** @type {Record<string, unknown>} */
  let stored = {};

  const settings = {
    now: /** @type {Settings} */ ({}),
    /** What is wrong with the stored settings or the address's options. */
    problem: "",
    /** @param {() => void} listener */
    onChange: (listener) => listeners.push(listener),
    reload() {
      const found = readJson(KEY);
      const text = read(KEY);
      if (found?.version === VERSION) stored = found;
      else if (text !== null) {
        if (write(`aside:${KEY}:${text.length}`, text)) write(KEY, null);
        settings.problem = "Your settings could not be read by this version, and were kept aside.";
      }
      apply();
    },
    /**
     * @param {Partial<Settings>} choice
     * @returns {boolean} Whether it could be stored.
     */
    choose(choice) {
      const url = new URL(location.href);
      for (const name in choice) if (url.searchParams.has(name)) url.searchParams.delete(name);
      history.replaceState(null, "", url);
      stored = { ...stored, ...choice, version: VERSION };
      const saved = write(KEY, JSON.stringify(stored));
      apply();
      return saved;
    },
  };

  function apply() {
    const query = new URLSearchParams(location.search);
    for (const [name, values] of /** @type {[string, unknown[]][]} */ (Object.entries(VALUES))) {
      const option = OPTIONS.includes(name) ? query.get(name)?.toLowerCase() : undefined;
      const forPage = values.find((value) => spelled(value) === option);
      if (option !== undefined && forPage === undefined) {
        settings.problem = `The link’s “${name}” must be ${values.map(spelled).join(" or ")}.`;
      }
      Object.assign(settings.now, {
        [name]: forPage ?? values.find((value) => value === stored[name]) ?? values[0],
      });
    }
    const { theme, fourColour, leftHanded, clock, coach } = settings.now;
    const root = document.documentElement;
    const dark = theme === "dark" || (theme === "system" && darkSystem.matches);
    root.dataset.theme = dark ? "dark" : "green";
    document.querySelector("[name=theme-color]")?.setAttribute("content", dark ? "#252c35" : "#1b6a4a");
    root.toggleAttribute("data-four-colour", fourColour);
    root.toggleAttribute("data-left-handed", leftHanded);
    root.toggleAttribute("data-no-clock", !clock);
    root.toggleAttribute("data-no-coach", !coach);
    for (const listener of listeners) listener();
  }

  darkSystem.onchange = apply;
  settings.reload();
  return settings;
}

/** @typedef {ReturnType<typeof createSettings>} SettingsStore */
