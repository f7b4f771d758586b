// The two sheets of symbols: what the first paint needs, and what can wait.

import { SUITS } from "../../site/js/board/face.js";
import { COURTS, court } from "./courts.mjs";
import { icons, LATE_ICONS, TOOLBAR_ICONS } from "./icons.mjs";
import { ranks } from "./ranks.mjs";
import { sheet } from "./svg.mjs";

export function sprite() {
  const suits = Object.entries(SUITS).map(
    ([suit, shape]) =>
      `<symbol id="suit-${suit}" viewBox="0 0 102 102" fill="currentColor"><path d="M51 51${shape}"/></symbol>`,
  );
  return sheet([ranks(), ...suits, ...icons(TOOLBAR_ICONS)].join(""));
}

/** One court or icon a line, so that a help page can take only those that it shows. */
export const lateSprite = () => sheet(`\n${[...COURTS.map(court), ...icons(LATE_ICONS)].join("\n")}\n`);
