// The board with all that acts on it, kept in step with the engine's replies.

import { cascade } from "./board/cascade.js";
import { createHand } from "./board/hand.js";
import { watchKeyboard } from "./board/keyboard.js";
import { createLabels } from "./board/labels.js";
import { createMarks } from "./board/marks.js";
import { createMotion } from "./board/motion.js";
import { watchPointer } from "./board/pointer.js";

/**
 * @param {import("./board/render.js").Board} board
 * @param {import("./game.js").Game} game
 * @param {import("./settings.js").SettingsStore} settings
 * @param {(action: string) => void} run
 */
export function createTable(board, game, settings, run) {
  const motion = createMotion(board, settings);
  const marks = createMarks(board);
  const label = createLabels(board);
  const hand = createHand(board, marks, motion, game);
  const keyboard = watchKeyboard(board, hand, game, settings, run);
  const pointer = watchPointer(board, hand, marks, motion, settings, keyboard.activate);
  let shownRound = "";
  /** @type {(() => void) | undefined} */
  let endCelebration;

  /** @param {Reply} reply */
  function show(reply) {
    const { view, steps, refused } = reply;
    const afterDrawing = hand.follow(reply);
    const fresh = view.round !== shownRound && (shownRound !== "" || !board.places.size);
    shownRound = view.round;
    if (fresh) {
      endCelebration?.();
      marks.hint(null);
      board.draw(view.piles);
      if (reply.dealt) motion.deal();
    } else motion.draw(view.piles, steps);
    label(view.labels);
    marks.hint(view.hint, !!reply.say);
    marks.cards("free", Object.keys(view.moves));
    afterDrawing();
    pointer.follow();
    if (refused) motion.shake(refused);
  }

  game.onReply((reply) => hand.locked || show(reply));

  return {
    hand,
    /** @param {ReviewFrame} frame */
    showFrame({ piles, labels, steps }) {
      hand.locked = true;
      hand.select();
      marks.hint(null);
      marks.cards("free", []);
      motion.draw(piles, steps);
      label(labels);
      pointer.follow();
    },
    /** Goes back from frames to the round. */
    showRound() {
      hand.locked = false;
      if (game.view) show({ view: game.view });
    },
    /** Resolves when the cascade is over, or at any input. */
    celebrate() {
      if (!motion.pace()) return Promise.resolve();
      const { finished, stop } = cascade(board, motion.remaining());
      const listening = new AbortController();
      return new Promise((resolve) => {
        const end = () => {
          if (listening.signal.aborted) return;
          listening.abort();
          stop();
          resolve(undefined);
        };
        endCelebration = end;
        finished.then(end);
        const { signal } = listening;
        addEventListener("keydown", (event) => event.repeat || end(), { signal });
        // A whole new click: the winning one may still be to come, and what opens next must not catch it.
        addEventListener("pointerdown", () => addEventListener("click", end, { signal }), { signal });
      });
    },
  };
}

/** @typedef {ReturnType<typeof createTable>} Table */
