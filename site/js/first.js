// Inlined in the page: draws the cards, then fetches everything else.

import { createBoard } from "./board/render.js";
import { find } from "./dom.js";
import { createLoader, showFailure } from "./loader.js";
import { createSettings } from "./settings.js";
import { linkOwnTab, showStatus, showTime } from "./status.js";

// The cards go first on a slow line, but a layout that does not come must not hold up Python.
const HEAD_START_MS = 400;

document.documentElement.toggleAttribute("data-framed", parent !== window);
linkOwnTab();
const settings = createSettings();
const board = createBoard(find("#board"), settings);
const loader = createLoader();
/** @type {HTMLInputElement} */ (find("#autoplay input")).checked = settings.now.autoplay;

const drawn = window.preview
  .then((preview) => {
    if (!preview || board.places.size) return;
    board.draw(preview.piles);
    showStatus(preview);
    showTime(preview.seconds ?? 0);
    // On a return visit everything else arrives at once, and would run before the cards are painted.
    return new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  })
  // A cached view is disposable: if it is damaged, the engine's will do.
  .catch(() => {});

Promise.race([drawn, new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]).then(async () => {
  if (new URLSearchParams(location.search).get("start") === "tap") find("#loading").hidden = true;
  else loader.start();
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: BUILD.styles });
  const styled = new Promise((onload, onerror) =>
    document.head.append(Object.assign(styles, { onload, onerror })),
  );
  const loaded = await Promise.all([import("./main.js"), styled]).catch(() => undefined);
  if (loaded) loaded[0].start(settings, board, loader);
  // Browsers remember a module that failed, so only a new page can try again.
  else showFailure("Part of the page did not load", () => location.reload());
});
