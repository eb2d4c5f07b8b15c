/** Has Python draw a list and a secret. */

import { startPlay } from "../state/games.js";
import { setSolve } from "../state/master.js";
import { runTask } from "./tasks.js";

/** @typedef {import("../main.js").App} App */

/** @type {(app: App, options: object, signal: AbortSignal) => Promise<{words: string[], secret: string}>} */
const drawn = ({ solver }, options, signal) =>
  solver.ask({ kind: "master.deal", seed: crypto.getRandomValues(new Uint32Array(1))[0], ...options }, { signal });

/** @param {App} app */
export const dealGame = (app) =>
  runTask(app, "Dealing…", async (signal) => {
    const { deal } = app.ui;
    const { words, secret } = await drawn(app, { ...deal, words: app.doc.master.solve.words }, signal);
    app.send(startPlay({ words, secret, guesses: [], allowed: deal.allowed }));
  });

/** @type {(app: App, count: number, allowed: number) => void} */
export const dealExample = (app, count, allowed) =>
  runTask(app, "Dealing…", async (signal) => {
    const { words } = await drawn(app, { source: "english", length: 6, count }, signal);
    app.send(setSolve({ words, allowed, clues: [], struck: [], secret: "" }));
  });
