/** Python's drawing of the state on show. A change of state cancels the drawing before it. */

import { documentText } from "../state/parts.js";
import { parsed, store, stored } from "../state/storage.js";

/** @typedef {import("../state/parts.js").State} State */

const KEPT_KEY = "clutch:results";
/** The path names the release, and another release may draw in another way. */
const RELEASE = import.meta.url;

export class Drawing {
  /** Empty while the page is as the build drew it. */
  html = "";
  /** Whether the state has changed since. */
  isStale = true;
  /** Whether Python is still at work on what it shows. */
  isBusy = true;
  /** Whether Python has yet drawn the page with nothing left in the queue. */
  hasCaughtUp = false;
  /** @type {State} What `html` shows. */
  state;
  /** @type {State | null} The last that Python could read and draw. */
  lastSound = null;
  /** @type {State | null} */
  #asked = null;
  /** @type {{html: string, state: State} | null} The last drawing of the page as it looks when it opens. */
  #plain = null;
  #cancel = () => {};
  /** @type {import("../main.js").App} */
  #app;

  /**
   * @param {import("../main.js").App} app
   * @param {State} state
   * @param {boolean} isBlank The page that the build drew is then the right one.
   */
  constructor(app, state, isBlank) {
    [this.#app, this.state] = [app, state];
    const kept = parsed(stored(KEPT_KEY));
    if (kept?.name === nameOf(state)) this.html = kept.html;
    this.isStale = !this.html && !isBlank;
    document.addEventListener("visibilitychange", () => this.#keep());
    addEventListener("pagehide", () => this.#keep());
  }

  /** Call whenever the state may have changed. */
  follow() {
    const { store, python } = this.#app;
    if (store.state === this.#asked) return;
    this.isStale ||= this.#asked !== null && documentText(store.state) !== documentText(this.state);
    this.isBusy = true;
    this.#cancel();
    this.#asked = store.state;
    // Whatever is waiting will change the state again, and a start has no time to spare.
    if (store.waitingFor && python.status.state !== "ready") return;
    this.#cancel = python.request({ kind: "draw" }, store.state, (reply) => this.#take(reply));
  }

  again() {
    this.#asked = null;
  }

  /**
   * For a drawing that the build made.
   * @type {(html: string, state: State) => void}
   */
  show(html, state) {
    Object.assign(this, { html, state, isStale: false });
  }

  /** @param {any} reply */
  #take({ html, changes, busy, fault, unreadable }) {
    const app = this.#app;
    if (unreadable) return app.setAside(unreadable);
    if (!html && !fault) return;
    app.fault.text = fault ?? "";
    if (html) {
      // Two tabs that both saved their upkeep would write over each other.
      if (!app.isFollowing && Object.keys(changes).length) app.store.absorb(changes);
      this.lastSound = this.#asked = app.store.state;
      this.show(html, app.store.state);
      const { sheet, keys, tab = "fits", unfolded } = this.state.screen;
      if (!sheet && !keys && tab === "fits" && !unfolded) this.#plain = { html, state: this.state };
    }
    this.isBusy = Boolean(busy);
    this.hasCaughtUp ||= !app.store.waitingFor;
    app.refresh();
  }

  /** So that the next visit has its results before Python is up. */
  #keep() {
    if (this.#plain) store(KEPT_KEY, JSON.stringify({ name: nameOf(this.#plain.state), html: this.#plain.html }));
  }
}

/** @param {State} state */
function nameOf(state) {
  const text = documentText(state);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return [RELEASE, text.length, hash].join();
}
