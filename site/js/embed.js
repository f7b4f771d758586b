// Messages to and from the page that frames the game.

export const framed = parent !== window;

/** A dialog would then take the focus from whatever the player is doing in the host page. */
export const hostHasFocus = () => framed && !document.hasFocus();

/** @param {import("./game.js").Game} game */
export function talkToHost(game) {
  if (!framed) return;
  /** @param {object} message It holds nothing private, so any host may hear it. */
  const tell = (message) => parent.postMessage({ source: "freecell", ...message }, "*");

  game.onReply(({ view, events = [] }, command) => {
    const { deal, daily, score, seconds } = view;
    if (command?.do === "open") tell({ type: "ready", deal, daily, moves: score, seconds });
    for (const event of events) tell(event);
  });

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.source !== "freecell-host" || data.type !== "deal") return;
    const deal = typeof data.deal === "object" ? "" : String(data.deal ?? "");
    game.send({ do: "go", link: { deal } });
  });
}
