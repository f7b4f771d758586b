// What surrounds the board: the status, the buttons, the line below, and the banner.

import { find, html, setChildren, setText } from "./dom.js";
import { addressOf } from "./link.js";
import { announce } from "./notices.js";
import { linkOwnTab, showStatus } from "./status.js";
import { read, write } from "./storage.js";

const TIPS = {
  move: ["Taps move.", "Select instead"],
  select: ["Taps select.", "Move instead"],
};
const SHORT_VERDICTS = { winnable: "Can still be won", lost: "Can’t be won", unknown: "Too hard to call" };

/** @param {import("./main.js").App} app */
export function createControls({ game, settings, choose }) {
  const root = document.documentElement;
  const banner = find("#app").appendChild(html("div", { id: "banner", class: "banner", hidden: true }));
  const autoplay = /** @type {HTMLInputElement} */ (find("#autoplay input"));
  let tipRound = read("tip");
  let shownBanner = "";
  let shownVerdict = "";

  /** @param {View} view */
  function showButtons(view) {
    const open = !view.result;
    const enabled = { undo: view.can.undo, redo: view.can.redo, hint: open, auto: open };
    for (const [action, can] of Object.entries(enabled))
      find(`#tools [data-do=${action}]`).ariaDisabled = String(!can);
    root.dataset.busy = view.busy ?? "";
  }

  /** @param {View} view One thing at a time has the room beside the switch. */
  function showLineBelow(view) {
    if (!tipRound) {
      tipRound = view.round;
      write("tip", tipRound);
    }
    const verdict = view.status === "playing" && !view.can.finish ? view.verdict : null;
    find("#finish").hidden = !view.can.finish;
    find("#tip").hidden = tipRound !== view.round || view.can.finish || !!verdict || !!view.result;
    find("#verdict").hidden = !verdict;
    if (!verdict) return;
    find("#verdict").dataset.kind = verdict.kind;
    setText(find("#verdict span"), SHORT_VERDICTS[verdict.kind]);
    find("#verdict button").hidden = verdict.kind !== "lost";
  }

  /** @param {View} view */
  function showBanner(view) {
    const kind = view.busy === "dealing" ? "dealing" : view.result ? view.status + view.result : view.status;
    if (kind === shownBanner) return;
    shownBanner = kind;
    if (banner.contains(document.activeElement)) find("#tools [data-do=undo]").focus({ preventScroll: true });
    banner.hidden = kind === "playing";
    if (kind === "dealing") fillBanner("Finding a deal…", {});
    else if (view.result) {
      const text = view.result === "won" ? "Solved!" : "This round is over.";
      fillBanner(text, { result: "Result", again: "Play again", new: "New deal" });
    } else if (kind === "stuck") {
      fillBanner("No moves left.", {
        rescue: "Rescue",
        restart: "Restart",
        "give-up": "Give up",
        undo: "Undo",
      });
    }
  }

  /**
   * @param {string} text
   * @param {Record<string, string>} actions The last is the main one.
   */
  function fillBanner(text, actions) {
    const buttons = Object.entries(actions).map(([action, label], index, all) => {
      const kind = action === "rescue" ? "aid" : index === all.length - 1 && "primary";
      return html("button", { type: "button", "data-do": action, class: kind }, label);
    });
    setChildren(banner, html("b", {}, text), buttons.length > 0 && html("div", {}, ...buttons));
  }

  /** @param {View} view */
  function showAddress(view) {
    const address = addressOf(view.link, location.search);
    if (address === location.href) return;
    history.replaceState(null, "", address);
    linkOwnTab();
  }

  function showSettings() {
    autoplay.checked = settings.now.autoplay;
    const [fact, offer] = TIPS[settings.now.tap];
    setText(find("#tip span"), fact);
    setText(find("#tip button"), offer);
  }

  autoplay.onchange = () => choose({ autoplay: autoplay.checked });
  settings.onChange(showSettings);
  showSettings();

  game.onReply(({ view, say }) => {
    if (!("review" in root.dataset)) showStatus(view);
    showButtons(view);
    showLineBelow(view);
    showBanner(view);
    showAddress(view);
    // A verdict that arrives by itself is read out when it changes, not after every move.
    if (view.verdict && view.verdict.kind !== shownVerdict) {
      if (!say?.includes(view.verdict.text)) announce(`${say ?? ""} ${view.verdict.text}`.trim());
      shownVerdict = view.verdict.kind;
    }
  });
}
