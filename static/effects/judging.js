/** Runs the player's code, on a tap and never otherwise. */

import { runApart } from "../python/throwaway.js";
import { codeOf, LEETCODE, MOST_CODE, setCode, testOf } from "../state/code.js";
import { blankSolve } from "../state/document.js";
import { startSolve } from "../state/games.js";
import { openDialog, say, show } from "../state/ui.js";
import { drawn } from "./dealing.js";
import { runTask } from "./tasks.js";

/**
 * @typedef {import("../main.js").App} App
 * @typedef {import("../python/messages.js").RunResult} RunResult
 * @typedef {(code: string, signal: AbortSignal, onProgress: (progress: number) => void) => Promise<RunResult>} Work
 */

const HUNT_SECONDS = 20;
const STEPS_OF_PROGRESS = 25;

/** @type {(app: App, text: string, signal: AbortSignal) => Promise<void>} */
export async function takeCode(app, text, signal) {
  const { code } = await app.solver.ask("judge.source", { code: text.slice(0, MOST_CODE + 1) }, { signal });
  app.send(openDialog(null), setCode(code), show({ run: null }), say("Code pasted. It runs when you tap Run.", true));
}

/** @param {App} app */
export const runCode = (app) =>
  judge(app, "Running…", async (code, signal, onProgress) => {
    if (!testOf(app.doc).words.length) {
      const { words } = await drawn(app, { source: "random", length: 6, size: LEETCODE.size }, signal);
      app.send(startSolve({ ...blankSolve(), words, allowed: LEETCODE.allowed }));
    }
    const [test, { secret }] = [testOf(app.doc), app.doc.master.solve];
    const step = Math.ceil(test.words.length / STEPS_OF_PROGRESS);
    /** @type {import("../python/messages.js").Bout[]} */
    const bouts = [];
    const halt = await runApart("solution.run", { code, ...test }, signal, (bout) => {
      const played = ((bouts.push(bout) - 1) % test.words.length) + 1;
      if (played % step === 0) onProgress(played / test.words.length);
    });
    return app.solver.ask("judge.score", { test, bouts, halt, secret }, { signal });
  });

/** @param {App} app */
export const huntCode = (app) =>
  judge(app, "Searching…", async (code, signal, onProgress) => {
    const [trial, started] = [{ code, allowed: testOf(app.doc).allowed, seconds: HUNT_SECONDS }, performance.now()];
    let hunt = {};
    const halt = await runApart("solution.hunt", trial, signal, (latest) => {
      hunt = latest;
      onProgress((performance.now() - started) / 1000 / HUNT_SECONDS);
    });
    return app.solver.ask("judge.hunted", { hunt, halt }, { signal });
  });

/** @type {(app: App, label: string, work: Work) => Promise<void>} */
const judge = (app, label, work) =>
  runTask(app, label, async (signal, onProgress) => {
    const [code, { secret }] = [codeOf(app.doc), app.doc.master.solve];
    const outcome = await work(code, signal, onProgress).then(
      (ruling) => ({ ruling }),
      (error) => ({ problem: error.message }),
    );
    if (!signal.aborted) app.send(show({ run: { code, secret, shown: (app.ui.run?.shown ?? 0) + 1, ...outcome } }));
  });
