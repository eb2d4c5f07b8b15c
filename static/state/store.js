/** The one place where state changes, and so the one owner of undo and saving. */

import { blankBoard, isBlankKnown, positionOf, today } from "./document.js";
import { blankUi, WORDS_AT_A_TIME } from "./ui.js";

/**
 * @typedef {import("./document.js").Doc} Doc
 * @typedef {{doc: Doc, ui: import("./ui.js").Ui}} State
 * @typedef {(draft: State) => void} Action Edits a copy of the state. Lists of words are replaced, never edited.
 */

const UNDO_DEPTH = 200;

export class Store {
  /** @type {Doc[]} */
  #history = [];
  #storage;
  #onChange;

  /**
   * @param {import("../storage.js").Saves} storage
   * @param {() => void} onChange
   */
  constructor(storage, onChange) {
    const { doc, notice } = storage.open();
    /** @type {State} */
    this.state = { doc, ui: { ...blankUi(), notice } };
    this.#storage = storage;
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {Action[]} actions Together they are one step to undo. */
  send(...actions) {
    const sawNews = this.catchUp();
    const before = this.state.doc;
    const draft = copyOf(this.state);
    const oldToast = draft.ui.toast;
    for (const action of actions) action(draft);
    if (!same(enteredOn(before.board), enteredOn(draft.doc.board))) draft.doc.board.day = today();
    // Erasing the last letter starts a new game as surely as the button does.
    if (hasClues(before.board) && !hasClues(draft.doc.board)) draft.doc.board.shown = blankBoard().shown;
    if (!same(entered(before), entered(draft.doc))) {
      this.#remember(before);
      // An older toast's Undo would now undo this step instead of its own.
      if (draft.ui.toast === oldToast && oldToast?.undo) draft.ui.toast = sawNews ? { text: oldToast.text } : null;
    } else if (draft.ui.toast && draft.ui.toast !== oldToast) draft.ui.toast.undo = false;
    this.#become(draft);
  }

  undo() {
    this.catchUp();
    const earlier = this.#history.pop();
    if (!earlier) return;
    const { doc, ui } = this.state;
    // Within one game, what is shown or hidden is the player's latest choice, not a step to undo.
    const sameGame = same(earlier.shelf, doc.shelf) && hasClues(doc.board);
    const board = sameGame ? { ...earlier.board, shown: doc.board.shown } : earlier.board;
    this.#become({
      doc: { ...earlier, board, settings: { ...doc.settings, lists: earlier.settings.lists } },
      ui: { ...ui, ...NOTHING_SELECTED, toast: null, draft: "" },
    });
  }

  /** Take on what another tab has saved, so that the next change builds on it rather than over it. */
  catchUp() {
    const news = this.#storage.changedElsewhere();
    if (!news) return false;
    const { doc, ui } = this.state;
    const changed = news.doc && !same(entered(doc), entered(news.doc));
    if (changed) this.#remember(doc);
    const toast = changed ? { text: "Updated from another tab.", undo: true } : ui.toast;
    const next = { ...ui, ...NOTHING_SELECTED, toast, notice: news.notice ?? ui.notice };
    this.#become({ doc: news.doc ?? doc, ui: next }, !news.doc);
    return true;
  }

  /** @param {Doc} doc */
  #remember(doc) {
    this.#history = [...this.#history.slice(1 - UNDO_DEPTH), doc];
  }

  /** @param {State} next */
  #become(next, save = !same(this.state.doc, next.doc)) {
    const [was, now] = [this.state.doc, next.doc];
    if (positionOf(was.board) !== positionOf(now.board)) Object.assign(next.ui, NEW_POSITION);
    if (was.game !== now.game || was.master.mode !== now.master.mode) Object.assign(next.ui, NEW_LIST);
    if (was.game !== now.game) next.ui.draft = "";
    if (save) next.ui.notice = this.#storage.save(now) ?? next.ui.notice;
    this.state = next;
    this.#onChange();
  }
}

const NOTHING_SELECTED = { editing: null, target: null, picked: null };
const NEW_LIST = { picked: null, filter: "", wordLimit: WORDS_AT_A_TIME };
const NEW_POSITION = { shape: null, offset: 0, wordLimit: WORDS_AT_A_TIME, harder: false, review: false };

/** @param {import("./document.js").Board} board */
const hasClues = ({ rows, known }) => rows.length > 0 || !isBlankKnown(known);

/** @param {import("./document.js").Board} board */
const enteredOn = ({ rows, known, starred, crossed }) => [rows, known, starred, crossed];

/**
 * The parts whose changes can be undone. Switching views and revealing things are not steps.
 * @param {Doc} doc
 */
const entered = ({ board, master, settings }) => [enteredOn(board), master.solve, master.play, settings.lists];

/**
 * A deep copy that shares lists of strings, which can hold thousands of words.
 * @template T
 * @param {T} value
 * @returns {T}
 */
function copyOf(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    return /** @type {T} */ (typeof value[0] === "string" ? Object.freeze(value) : value.map(copyOf));
  }
  return /** @type {T} */ (Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copyOf(each)])));
}

/**
 * Deep equality, at once for the lists that copies share.
 * @type {(a: any, b: any) => boolean}
 */
export const same = (a, b) =>
  a === b ||
  (a instanceof Object &&
    b instanceof Object &&
    Object.keys(a).length === Object.keys(b).length &&
    Object.keys(a).every((key) => same(a[key], b[key])));
