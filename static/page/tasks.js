/** Work that the player waits for: shown while it runs, and open to cancelling. */

import { showing } from "../state/store.js";

/** Most work is done within a frame or two, and a flash of "Working…" would only distract. */
const SHOWN_AFTER_MS = 250;

export class Task {
  /** Empty unless there is work to show. */
  label = "";
  /** @type {number | undefined} */
  progress;
  /** @type {AbortController | undefined} */
  #controller;
  #app;

  /** @param {import("../main.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * Shows the label while the work lasts, unless it is quick or other work is on show.
   * @type {<T>(label: string, work: (onProgress: (progress: number) => void) => Promise<T>) => Promise<T>}
   */
  async shownDuring(label, work) {
    let isOurs = false;
    /** @type {(label: string, progress?: number) => void} */
    const show = (text, progress) => {
      Object.assign(this, { label: text, progress });
      this.#app.refresh();
    };
    const timer = setTimeout(() => {
      isOurs = !this.label;
      if (isOurs) show(label);
    }, SHOWN_AFTER_MS);
    try {
      return await work((progress) => isOurs && show(label, progress));
    } finally {
      clearTimeout(timer);
      if (isOurs) show("");
    }
  }

  /**
   * For work outside the queue. It takes the place of any other, and its failure is said.
   * @type {(label: string, work: (signal: AbortSignal, onProgress: (progress: number) => void) => Promise<void>) => Promise<void>}
   */
  async run(label, work) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    try {
      await this.shownDuring(label, (onProgress) => work(signal, onProgress));
    } catch (error) {
      if (!signal.aborted) this.#app.send(showing({ toast: { text: /** @type {Error} */ (error).message } }));
    }
  }

  cancel() {
    this.#controller?.abort();
  }
}
