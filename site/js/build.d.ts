/** Addresses of content-hashed files, relative to the game's page. The build defines them. */
declare const BUILD: { styles: string; lateArt: string; worker: string };

/** What the engine's worker posts to the page. */
type WorkerMessage =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "failure"; reason: string }
  | { type: "reply"; json: string; isAnswer: boolean };
