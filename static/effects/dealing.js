/** Has Python draw a list and a secret. */

import { startPlay } from "../state/games.js";
import { setSolve } from "../state/master.js";
import { runTask } from "./tasks.js";

/** @typedef {import("../main.js").App} App */

/** @type {(app: App, options: Omit<import("../python/messages.js").DealRequest, "seed">, signal: AbortSignal) => Promise<{words: string[], secret: string}>} */
export const drawn = ({ solver }, options, signal) =>
  solver.ask("master.deal", { seed: crypto.getRandomValues(new Uint32Array(1))[0], ...options }, { signal });

/** @type {(app: App, deal: import("../state/ui.js").Deal, words: string[]) => void} */
const deal = (app, { allowed, ...kind }, own) =>
  runTask(app, "Dealing…", async (signal) => {
    const { words, secret } = await drawn(app, { ...kind, words: kind.source === "own" ? own : [] }, signal);
    app.send(startPlay({ words, secret, guesses: [], allowed, source: kind.source }));
  });

/** @param {App} app */
export const dealGame = (app) => deal(app, app.ui.deal, app.doc.master.solve.words);

/**
 * Another game of the same kind. One that came by a link keeps its words.
 * @type {(app: App, play: import("../state/document.js").Play) => void}
 */
export const dealAgain = (app, { words, allowed, source = "own" }) =>
  deal(app, { source, allowed, length: words[0].length, size: words.length }, words);

/** @type {(app: App, size: number, allowed: number) => void} */
export const dealExample = (app, size, allowed) =>
  runTask(app, "Dealing…", async (signal) => {
    const { words } = await drawn(app, { source: "english", length: 6, size }, signal);
    app.send(setSolve({ words, allowed, clues: [], struck: [], secret: "", reset: 0 }));
  });
