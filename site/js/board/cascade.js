// The win: the cards spring from the foundations and bounce away across the table.

import { RATIO } from "./layout.js";

const APART_MS = 42;
const FLIGHT_MS = 1700;
const FRAMES = 34;
const BOUNCE = 0.68;

/**
 * @param {import("./render.js").Board} board
 * @param {number} delay Until the last card is home.
 * @returns {{finished: Promise<unknown>, stop(): void}} `stop` puts the cards back.
 */
export function cascade(board, delay) {
  const cards = [...board.places].sort(([, one], [, other]) => other.z - one.z || other.x - one.x);
  const width = board.element.clientWidth;
  /** @type {Animation[]} */
  const animations = [];
  let timer = 0;
  const finished = new Promise((resolve) => {
    // One card a timer, so that no single task is long.
    const launch = () => {
      const [card, place] = cards[animations.length];
      const transform = bounces(place, board.layout, width, animations.length);
      const animation = board.cardElements[card].animate(
        { transform },
        { duration: FLIGHT_MS, fill: "forwards" },
      );
      if (animations.push(animation) < cards.length) timer = setTimeout(launch, APART_MS);
      else animation.onfinish = resolve;
    };
    timer = setTimeout(launch, delay);
  });
  return {
    finished,
    stop() {
      clearTimeout(timer);
      for (const animation of animations) animation.cancel();
    },
  };
}

/**
 * @param {Point} start
 * @param {import("./layout.js").Layout} layout
 * @param {number} width
 * @param {number} order
 */
function bounces(start, { w, height }, width, order) {
  // Most cards cross the table; the throws swell and fade, so that they draw waves.
  const leftwards = start.x > width / 2 !== (order % 4 === 0);
  const travel = leftwards ? -start.x - 2 * w : width - start.x + w;
  const floor = height - start.y - w * RATIO;
  const gravity = floor / (46 + 14 * Math.sin(order / 4));
  let speed = -gravity * (1 + Math.cos(order / 4));
  let y = 0;
  const frames = ["none"];
  for (let frame = 1; frame <= FRAMES; frame++) {
    speed += gravity;
    y += speed;
    if (y > floor) [y, speed] = [floor, -speed * BOUNCE];
    const share = frame / FRAMES;
    frames.push(`translate(${travel * share}px, ${y}px) rotate(${share * (leftwards ? -200 : 200)}deg)`);
  }
  return frames;
}
