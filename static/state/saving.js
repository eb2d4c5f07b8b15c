/** Saves the state as it changes, and takes on what another tab has saved. */

import { documentText, historyText, withScreen } from "./parts.js";
import { Saved } from "./storage.js";

/**
 * @typedef {import("./parts.js").State} State
 * @typedef {import("./store.js").Input} Input
 */

export const UPDATED = "Updated from another tab.";

export class Saving {
  #blank;
  #document;
  #history;
  /** As last read or written. */
  #texts = { document: "", history: "" };

  /**
   * @param {State} blank The state of a first visit.
   * @param {(notice: import("./storage.js").Notice) => void} tell
   */
  constructor(blank, tell) {
    this.#blank = blank;
    const document = { key: "clutch:document", spareKey: "clutch:unsaved", noun: "board" };
    const history = { key: "clutch:history", spareKey: "clutch:unsaved-history", noun: "history" };
    this.#document = new Saved({ ...document, version: blank.version, tell });
    this.#history = new Saved({ ...history, version: blank.history.version, tell });
  }

  open() {
    return this.#stateOf(this.#document.open(), this.#history.open());
  }

  /** @param {State} state */
  save(state) {
    const texts = { document: documentText(state), history: historyText(state) };
    // The history first: a finished game that leaves the document must be there already.
    if (texts.history !== this.#texts.history) this.#history.save(texts.history);
    if (texts.document !== this.#texts.document) this.#document.save(texts.document);
    this.#texts = texts;
  }

  /**
   * So that the next change builds on the other tab's rather than over it.
   * @returns {Input | null}
   */
  newsFromElsewhere() {
    const isNewGame = this.#document.isChangedElsewhere;
    if (!isNewGame && !this.#history.isChangedElsewhere) return null;
    const [before, history] = [this.#texts, this.#history.read()];
    const document = (isNewGame && this.#document.read()) || JSON.parse(before.document);
    const state = this.#stateOf(document, history ?? JSON.parse(before.history));
    const toast = isNewGame ? { text: UPDATED } : undefined;
    return (timeline) => {
      const now = withScreen({ ...state, screen: timeline.now.screen }, { keys: undefined, toast });
      // Every earlier state lacks what the other tab did, so going back to one would lose that.
      return { now, done: [], undone: [] };
    };
  }

  /**
   * For what Python could not read. Gives the state without it.
   * @param {"document" | "history"} which
   */
  setAside(which) {
    const { document, history } = this.#texts;
    return which === "document"
      ? this.#stateOf(this.#document.setAside(), JSON.parse(history))
      : this.#stateOf(JSON.parse(document), this.#history.setAside());
  }

  /** @type {(document: State | null, history: object | null) => State} */
  #stateOf(document, history) {
    const { keyboard } = this.#blank;
    const state = { ...(document ?? this.#blank), history: history ?? this.#blank.history, screen: {} };
    const whole = "keyboard" in state ? state : { ...state, keyboard };
    this.#texts = { document: documentText(whole), history: historyText(whole) };
    return whole;
  }
}
