/** Starts a worker for the player's code, and ends it whatever the code does. */

import { workerName } from "./connection.js";

/**
 * @typedef {{list?: string, value?: unknown, progress?: number, end?: string}} Message
 * @typedef {{label: string, trial: object, then: import("../state/store.js").Action}} Order
 */

/** Python stops a game itself after 3 s. This is for what it cannot interrupt. */
const PATIENCE_MS = { starting: 60_000, running: 7000 };
const PROGRESS_STEP = 0.04;

/**
 * The action gets each list of values that came back, and the `halt` if the run did not end by itself.
 * @type {(app: import("../main.js").App, order: Order) => Promise<void>}
 */
export const runApart = (app, { label, trial, then }) =>
  app.task.run(label, async (signal, onProgress) => {
    /** @type {Record<string, unknown[]>} */
    const lists = {};
    let told = 0;
    const end = await inWorker(trial, signal, ({ list = "", value, progress = 0 }) => {
      lists[list] ??= [];
      lists[list].push(value);
      if (Math.abs(progress - told) < PROGRESS_STEP) return;
      told = progress;
      onProgress(progress);
    });
    if (end === "unstarted") throw new Error("Python did not start. Check your connection.");
    const action = { ...then, arguments: { ...then.arguments, ...lists, halt: end === "done" ? null : end } };
    if (!signal.aborted) app.send(() => ({ action, label: "The verdict" }));
  });

/** @type {(trial: object, signal: AbortSignal, onValue: (message: Message) => void) => Promise<string>} How it ended. */
async function inWorker(trial, signal, onValue) {
  const worker = new Worker(new URL("runner.js", import.meta.url), { type: "module", name: workerName(false) });
  let timer = 0;
  try {
    return await new Promise((end) => {
      timer = setTimeout(end, PATIENCE_MS.starting, "unstarted");
      worker.onerror = (event) => {
        event.preventDefault();
        end("unstarted");
      };
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        timer = setTimeout(end, PATIENCE_MS.running, "hung");
        if (data.end) end(data.end);
        else if (data.list) onValue(data);
      };
      signal.addEventListener("abort", () => end("cancelled"));
      worker.postMessage(JSON.stringify(trial));
    });
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}
