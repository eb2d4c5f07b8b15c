/**
 * The one queue. An input is an edit that the shell makes itself, or an action for Python.
 *
 * Edits that come behind a waiting action are shown and saved at once, then made again on its result.
 * So typing never waits for Python, and is never lost or written over.
 */

import { changed, withScreen } from "./parts.js";
import { advanced, undo } from "./timeline.js";

/**
 * @typedef {import("./parts.js").State} State
 * @typedef {import("./timeline.js").Timeline} Timeline
 * @typedef {{name: string, arguments?: object}} Action
 * @typedef {{facts: object, bytes: Uint8Array}} Upload
 * @typedef {{action: Action, label?: string, upload?: Promise<Upload>, onDone?: () => void, isNeeded?: boolean}} Request
 * @typedef {(timeline: Timeline) => Timeline | Request} Input It may be asked more than once.
 * @typedef {{changes: State, step?: string | null, effects?: {name: string, argument?: any}[]}} Outcome
 * @typedef {(state: State, request: Request, signal: AbortSignal) => Promise<Outcome>} Perform
 */

/**
 * An edit of the state. Like any action, it ends the toast.
 * @type {(change: (state: State) => {state: State, step?: string} | Request) => Input}
 */
export const edit = (change) => (timeline) => {
  const outcome = change(withScreen(timeline.now, { toast: undefined }));
  return "action" in outcome ? outcome : advanced(timeline, outcome.state, outcome.step);
};

/** @type {(changes: object) => Input} */
export const showing = (changes) => (timeline) => advanced(timeline, withScreen(timeline.now, changes));

export class Store {
  /** @type {Timeline} With every waiting edit made. */
  shown;
  /** @type {Request | null} What Python has been asked, and has yet to answer. */
  waitingFor = null;
  /** @type {Timeline} */
  #settled;
  /** @type {Input[]} */
  #queue = [];
  #controller = new AbortController();
  #hooks;

  /**
   * @param {State} state
   * @param {{perform: Perform, onChange: () => void, onEffect: (name: string, argument: any) => void}} hooks
   */
  constructor(state, hooks) {
    this.shown = this.#settled = { now: state, done: [], undone: [] };
    this.#hooks = hooks;
  }

  get state() {
    return this.shown.now;
  }

  /** @param {Input} input */
  send(input) {
    this.#queue.push(input);
    if (this.waitingFor) this.#show(editOnly(this.shown, input));
    else this.#work();
  }

  /** @param {{cancels: boolean}} options Whether a last request that is still waiting is taken back instead. */
  undo({ cancels }) {
    if (cancels && this.waitingFor && this.#queue.length === 1) this.cancel();
    else this.send(undo);
  }

  /**
   * Starts again from another state. What is waiting is carried out on that.
   * @param {State} state
   */
  reset(state) {
    this.#controller.abort();
    [this.#settled, this.waitingFor] = [{ now: state, done: [], undone: [] }, null];
    this.#work();
  }

  cancel() {
    if (!this.waitingFor || this.waitingFor.isNeeded) return;
    this.#controller.abort();
    this.#finish({ changes: {} });
  }

  /**
   * Takes what Python's upkeep changed while it drew the state on show. That is no step to undo.
   * @param {State} changes
   */
  absorb(changes) {
    if (!this.waitingFor) this.shown = this.#settled = advanced(this.#settled, changed(this.state, changes));
  }

  #work() {
    while (this.#queue.length && !this.waitingFor) {
      const outcome = this.#queue[0](this.#settled);
      if ("action" in outcome) this.#ask(outcome);
      else {
        this.#settled = outcome;
        this.#queue.shift();
      }
    }
    this.#show(this.#queue.reduce(editOnly, this.#settled));
  }

  /** @param {Request} request */
  async #ask(request) {
    this.#controller = new AbortController();
    this.waitingFor = request;
    const [{ now }, { signal }] = [this.#settled, this.#controller];
    const outcome = await this.#hooks.perform(now, request, signal).catch((error) => ({
      changes: { screen: withScreen(now, { toast: { text: error.message } }).screen },
    }));
    if (!signal.aborted) this.#finish(outcome);
  }

  /** @param {Outcome} outcome */
  #finish({ changes, step, effects = [] }) {
    this.#settled = advanced(this.#settled, changed(this.#settled.now, changes), step);
    this.waitingFor?.onDone?.();
    this.waitingFor = null;
    this.#queue.shift();
    this.#work();
    for (const { name, argument } of effects) this.#hooks.onEffect(name, argument);
  }

  /** @param {Timeline} timeline */
  #show(timeline) {
    this.shown = timeline;
    this.#hooks.onChange();
  }
}

/** @type {(timeline: Timeline, input: Input) => Timeline} */
function editOnly(timeline, input) {
  const outcome = input(timeline);
  return "action" in outcome ? timeline : outcome;
}
