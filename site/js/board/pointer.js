// Taps, holds and drags, from any kind of pointer.

import { dropTarget, hitTest, targetOf } from "./hit.js";
import { RATIO } from "./layout.js";

const DRAG_FROM = { mouse: 4, other: 8 };
const DOUBLE_MS = 350;
const DOUBLE_PX = 24;
const HOLD_MS = 420;

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {Point} start
 * @property {string} [pile]
 * @property {string} [card]
 * @property {boolean} second Whether it is the second half of a double tap.
 * @property {boolean} [spent] Whether it has done something, and so is no tap.
 * @property {string[]} [dragged]
 * @property {number} holdTimer
 */

/**
 * @param {import("./render.js").Board} board
 * @param {import("./hand.js").Hand} hand
 * @param {import("./marks.js").Marks} marks
 * @param {import("./motion.js").Motion} motion
 * @param {import("../settings.js").SettingsStore} settings
 * @param {(pile: string) => void} activate What a pile does when assistive technology presses it.
 */
export function watchPointer(board, hand, marks, motion, settings, activate) {
  const { element } = board;
  /** @type {Press | undefined} */
  let press;
  /** @type {(Point & {time: number, selected?: string}) | undefined} */
  let lastTap;
  let clickIsOurs = false;

  /** @param {MouseEvent} event */
  function pointOf(event) {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {Event} event */
  const pileUnder = ({ target }) =>
    /** @type {Element} */ (target).closest("[data-pile]")?.getAttribute("data-pile");

  /** @param {PointerEvent} event */
  function down(event) {
    if (!event.isPrimary || event.button || hand.locked) return;
    abandon();
    const start = pointOf(event);
    const { pile, card } = hitTest(board, start);
    // A real pointer would have hit the card that rests there: this is a screen reader's stand-in.
    clickIsOurs = !(pileUnder(event) && (!event.width || (card && !motion.isFlying(card))));
    if (!clickIsOurs) return;
    const second =
      !!lastTap && event.timeStamp - lastTap.time < DOUBLE_MS && apart(start, lastTap) < DOUBLE_PX;
    press = { id: event.pointerId, start, pile, card, second, holdTimer: setTimeout(hold, HOLD_MS) };
    element.setPointerCapture(event.pointerId);
  }

  function hold() {
    if (!press?.card || hand.selected.length || !hand.canLift(press.card)) return;
    press.spent = true;
    hand.select(press.card);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== press?.id) return;
    const point = pointOf(event);
    if (
      !press.dragged &&
      apart(point, press.start) > DRAG_FROM[event.pointerType === "mouse" ? "mouse" : "other"]
    ) {
      beginDrag(press);
    }
    if (!press?.dragged) return;
    const { dragged, start } = press;
    motion.pull(dragged, { x: point.x - start.x, y: point.y - start.y });
    const target = targetAt(press, point);
    marks.targets("over", target && hand.targetsOf(dragged[0]).includes(target) ? [target] : [], dragged);
  }

  /** @param {Press} current */
  function beginDrag(current) {
    const { card, pile } = current;
    clearTimeout(current.holdTimer);
    if (card && hand.pileOf(card) === pile && hand.canLift(card)) {
      hand.select();
      current.dragged = hand.runFrom(card);
      return;
    }
    abandon();
    // The engine says why this card is not free.
    if (card && hand.pileOf(card) === pile) hand.move(card);
  }

  /**
   * @param {Press} current
   * @param {Point} point
   */
  function targetAt({ card = "", pile = "", start }, point) {
    const { x, y } = board.places.get(card) ?? start;
    const { w } = board.layout;
    const centre = { x: x + point.x - start.x + w / 2, y: y + point.y - start.y + (w * RATIO) / 2 };
    return dropTarget(board, pile, centre, hand.targetsOf(card));
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (event.pointerId !== press?.id) return;
    const done = press;
    const target = done.dragged && targetAt(done, pointOf(event));
    if (target) done.dragged = [];
    abandon();
    if (done.card && target) hand.move(done.card, target);
    else if (!done.dragged && !done.spent) {
      const wasSelected = done.card === hand.selected[0];
      if (done.second) doubleTap(done);
      else tap(done);
      const selected = wasSelected ? done.card : hand.selected[0];
      lastTap = done.second ? undefined : { ...done.start, time: event.timeStamp, selected };
    }
  }

  /** @param {Press} done */
  function tap({ pile, card }) {
    const [selected] = hand.selected;
    const onTable = card && hand.pileOf(card) === pile && targetOf(pile) !== "h";
    if (selected) {
      const target = pile && pile !== hand.pileOf(selected) && targetOf(pile);
      if (target && hand.targets().includes(target)) hand.place(target);
      else if (onTable && card !== selected && hand.canLift(card)) hand.select(card);
      // An empty pile or a foundation can only have been meant as the target, so it says why not.
      else if (target && (target === "h" || !board.piles[pile].length)) hand.place(target);
      else hand.cancel();
    } else if (onTable) {
      if (settings.now.tap === "select" && hand.canLift(card)) hand.select(card);
      else hand.move(card);
    }
  }

  /** @param {Press} done If the first tap selected this card or let go of it, the second sends it home. */
  function doubleTap({ card }) {
    if (card && card === lastTap?.selected && hand.targetsOf(card).includes("h")) hand.move(card, "h");
  }

  function abandon() {
    if (!press) return;
    clearTimeout(press.holdTimer);
    motion.putBack(press.dragged ?? []);
    marks.targets("over", [], []);
    press = undefined;
  }

  element.addEventListener("pointerdown", down);
  element.addEventListener("pointermove", move);
  element.addEventListener("pointerup", up);
  element.addEventListener("pointercancel", (event) => event.pointerId === press?.id && abandon());
  element.addEventListener("contextmenu", (event) => press && event.preventDefault());
  element.addEventListener("click", (event) => {
    const pile = pileUnder(event);
    if (pile && !hand.locked && !(clickIsOurs && event.detail)) activate(pile);
    clickIsOurs = false;
  });
  addEventListener("blur", abandon);
  addEventListener("keydown", (event) => event.key === "Escape" && abandon());
  board.resizeListeners.push(abandon);

  return {
    /** Call after each drawing: a drag ends if its run is no longer what lies in its pile. */
    follow() {
      const { card, pile, dragged } = press ?? {};
      if (!card || !dragged) return;
      const intact = hand.pileOf(card) === pile && String(hand.runFrom(card)) === String(dragged);
      if (!intact || hand.locked || !hand.canLift(card)) abandon();
    },
  };
}

/**
 * @param {Point} one
 * @param {Point} other
 */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
