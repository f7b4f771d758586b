// Review: a bar under the board that steps through a line, over a chart of the moves still needed.

import { find, html, icon, setChildren, setText, svg } from "../dom.js";
import { announce } from "../notices.js";
import { showStatus } from "../status.js";
import { neededChart } from "./charts.js";
import { button, segments } from "./dialog.js";

const PLAY_EVERY_MS = 750;

/** @param {import("../main.js").App} app */
export function createReview({ game, table, clock }) {
  const root = document.documentElement;
  /** @type {(ReviewLine & {view: View}) | undefined} */
  let shown;
  /** @type {ReviewChart | undefined} */
  let chart;
  let index = 0;
  let player = 0;

  const lines = html("div", { class: "lines" });
  const drawing = svg("svg", { "aria-hidden": "true" });
  const slider = html("input", {
    type: "range",
    "aria-label": "Move",
    oninput: () => seek(slider.valueAsNumber),
  });
  const caption = html("p", { class: "caption" });
  /** @type {(picture: string, label: string, onclick: () => void) => HTMLButtonElement} */
  const control = (picture, label, onclick) =>
    button(icon(picture), onclick, { "aria-label": label, class: picture });
  const playButton = control("play", "Play", () => setPlaying(!player));
  const panel = html(
    "section",
    { id: "review", "aria-label": "Review", hidden: true },
    lines,
    control("close", "Close the review", close),
    caption,
    html("div", { class: "chart" }, drawing, slider),
    html(
      "div",
      { class: "steps" },
      control("first", "To the deal", () => seek(0)),
      control("previous", "Move before", () => seek(index - 1)),
      playButton,
      control("next", "Move after", () => seek(index + 1)),
      control("last", "To the end", () => seek(last())),
    ),
  );
  find("#tools").after(panel);

  const last = () => (shown?.scores.length ?? 1) - 1;

  /** @param {number} next */
  function goTo(next) {
    const previous = index;
    index = Math.max(0, Math.min(last(), next));
    slider.value = String(index);
    game.send({ do: "review-step", index, previous, quiet: true });
  }

  /** @param {number} next */
  function seek(next) {
    setPlaying(false);
    goTo(next);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(player);
    const advance = () => (index < last() ? goTo(index + 1) : setPlaying(false));
    player = playing ? setInterval(advance, PLAY_EVERY_MS) : 0;
    if (playing) goTo(index < last() ? index + 1 : 0);
    playButton.ariaLabel = playing ? "Pause" : "Play";
    setChildren(playButton, icon(playing ? "pause" : "play"));
  }

  function describe() {
    if (!shown) return "";
    const needed = chart?.needed[index];
    const where = `Move ${shown.scores[index]} of ${shown.scores.at(-1)}`;
    const atAnEnd = index === 0 || index === last();
    const remark = chart?.notes[index] ?? (atAnEnd && (shown.note ?? chart?.summary ?? "Analysing…"));
    const text = [where, needed && `${needed} still needed`, remark].filter(Boolean).join(" · ");
    setText(caption, text);
    slider.ariaValueText = text;
    return chart?.notes[index] ?? "";
  }

  /**
   * @param {ReviewLine} line
   * @param {View} view
   */
  function show(line, view) {
    const opening = !shown;
    shown = { ...line, view };
    chart = undefined;
    setChildren(drawing);
    if (opening || line.line === "pasted") {
      const choose = (/** @type {string} */ name) => game.send({ do: "review", line: name });
      setChildren(lines, segments("Line", Object.entries(line.lines), line.line, choose));
    } else lines.querySelectorAll("label")[Object.keys(line.lines).length]?.remove();
    slider.max = String(last());
    panel.hidden = false;
    root.toggleAttribute("data-review", true);
    clock.hold(panel, true);
    seek(0);
    // After the dialog that led here has given the focus back.
    if (opening) setTimeout(() => playButton.focus({ preventScroll: true }));
  }

  function close() {
    if (!shown) return;
    const hadFocus = panel.contains(document.activeElement);
    shown = undefined;
    setPlaying(false);
    panel.hidden = true;
    root.toggleAttribute("data-review", false);
    clock.hold(panel, false);
    table.showRound();
    game.send({ do: "review-end" });
    if (hadFocus) find("#tools button").focus({ preventScroll: true });
  }

  game.onReply(({ view, review, frame, error, chart: news }) => {
    if (review) show(review, view);
    if (!shown) return;
    if (view.round !== shown.view.round || view.score !== shown.view.score) return close();
    if (error) lines.querySelectorAll("input")[Object.keys(shown.lines).indexOf(shown.line)].checked = true;
    if (news) {
      chart = news;
      setChildren(drawing, ...neededChart(news));
    }
    const remark = describe();
    if (!frame) return;
    table.showFrame(frame);
    showStatus({ ...view, score: frame.score });
    announce(`${frame.say} ${remark}`.trim());
  });

  // Captured, so that the board's own keys see that these are taken.
  addEventListener(
    "keydown",
    (event) => {
      if (!shown || document.querySelector("dialog[open]") || event.altKey || event.metaKey) return;
      const step = event.target instanceof HTMLInputElement ? 0 : { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (event.key === "Escape") close();
      else if (step) seek(index + step);
      else return;
      event.preventDefault();
    },
    { capture: true },
  );

  return { open: () => game.send({ do: "review", line: "mine" }) };
}
