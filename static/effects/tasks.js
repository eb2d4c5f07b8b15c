/** One-off work that the player waits for: shown while it runs, and open to cancelling. */

import { complain, show } from "../state/ui.js";

/**
 * @param {import("../main.js").App} app
 * @param {string} label
 * @param {(signal: AbortSignal, onProgress: (progress: number) => void) => Promise<void>} work
 */
export async function runTask(app, label, work) {
  app.ui.task?.cancel();
  const controller = new AbortController();
  const cancel = () => controller.abort();
  app.send(show({ task: { label, cancel }, problem: "", toast: null }));
  try {
    await work(controller.signal, (progress) => app.send(show({ task: { label, cancel, progress } })));
  } catch (error) {
    if (!controller.signal.aborted) app.send(complain(/** @type {Error} */ (error).message));
  }
  if (app.ui.task?.cancel === cancel) app.send(show({ task: null }));
}
