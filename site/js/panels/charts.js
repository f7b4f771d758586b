// The two charts: recent scores against par, and the moves still needed along a line.

import { svg } from "../dom.js";

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(2)}%`;

/** @param {Statistics["chart"]} wins */
export function scoreChart(wins) {
  const values = wins.flatMap(({ moves, par }) => (par ? [moves, par] : [moves]));
  const [low, high] = [
    Math.floor((Math.min(...values) - 1) / 10) * 10,
    Math.ceil((Math.max(...values) + 1) / 10) * 10,
  ];
  /** @param {number} value */
  const y = (value) => percent(0.07 + (0.86 * (high - value)) / (high - low));
  const grid = [low, (low + high) / 2, high].flatMap((value) => [
    svg("line", { class: "grid", x1: 32, x2: "100%", y1: y(value), y2: y(value) }),
    svg("text", { x: 26, y: y(value), dy: 4 }, String(value)),
  ]);
  const points = wins.flatMap(({ moves, par }, index) => {
    const x = percent(0.11 + (0.88 * (index + 0.5)) / wins.length);
    return [
      par ? svg("line", { class: "stem", x1: x, x2: x, y1: y(moves), y2: y(par) }) : null,
      par ? svg("circle", { class: "par", cx: x, cy: y(par), r: 3.5 }) : null,
      svg("circle", { class: "score", cx: x, cy: y(moves), r: 4 }),
    ];
  });
  const said = wins.map(({ moves, par }) => (par ? `${moves} against ${par}` : moves)).join(", ");
  return svg(
    "svg",
    { class: "scores", role: "img", "aria-label": `Moves against par, oldest first: ${said}` },
    ...grid,
    ...points,
  );
}

/**
 * One point a turn, so that it lines up with the slider over it.
 * @param {ReviewChart} chart
 */
export function neededChart({ needed, wasted, lostAt }) {
  const top = Math.max(1, ...needed.map(Number));
  /** @param {number} index */
  const x = (index) => index / Math.max(1, needed.length - 1);
  /** @param {number | null} value */
  const y = (value) => 0.96 - (0.84 * Number(value)) / top;
  const known = needed.flatMap((value, index) => (value === null ? [] : [[x(index), y(value)]]));
  const line = known.length ? `M${known.join("L")}` : "";
  const area = line && `${line}V1H${known[0][0]}Z`;
  const lostFrom = x(Math.max(0, Number(lostAt) - 1));
  return [
    lostAt !== null &&
      svg("rect", { class: "lost", x: percent(lostFrom), width: percent(1 - lostFrom), height: "100%" }),
    svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      svg("path", { class: "area", d: area }),
      svg("path", { class: "line", d: line }),
    ),
    ...wasted.map(
      (count, index) =>
        count > 0 &&
        svg("circle", {
          class: "waste",
          cx: percent(x(index)),
          cy: percent(y(needed[index])),
          r: Math.min(6, 2.5 + count / 2),
        }),
    ),
    lostAt !== null && svg("text", { class: "cross", x: percent(x(lostAt)), y: "50%", dy: 6 }, "×"),
  ];
}
