/** Starts a worker for the player's code, and ends it whatever the code does. */

import { workerName } from "./connection.js";

/** Python stops a game itself after 3 s. This is for what it cannot interrupt. */
const PATIENCE_MS = { starting: 60_000, running: 7000 };

/**
 * @template {"solution.run" | "solution.hunt"} K
 * @param {K} kind
 * @param {import("./messages.js").Trial} trial
 * @param {AbortSignal} signal
 * @param {(value: Results[K]) => void} onValue
 * @returns {Promise<"hung" | "crashed" | null>} How it ended, if not by itself. Rejects with a sentence to show.
 */
export async function runApart(kind, trial, signal, onValue) {
  signal.throwIfAborted();
  const name = workerName(false);
  const worker = new Worker(new URL("runner.js", import.meta.url), { type: "module", name });
  let timer = 0;
  try {
    return await new Promise((resolve, reject) => {
      const notStarted = () => reject(new Error("Python did not start. Check your connection."));
      timer = setTimeout(notStarted, PATIENCE_MS.starting);
      worker.onerror = (event) => {
        event.preventDefault();
        notStarted();
      };
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        timer = setTimeout(() => resolve("hung"), PATIENCE_MS.running);
        if (data.value) onValue(data.value);
        else if (data.problem) reject(new Error(data.problem));
        else if (data.failed) notStarted();
        else if (!data.started) resolve(data.done ? null : "crashed");
      };
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.postMessage(JSON.stringify({ kind, ...trial }));
    });
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}
