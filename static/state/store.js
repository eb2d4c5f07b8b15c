/** The one place where state changes, and so the one owner of undo and saving. */

import { blankGame, hasClues, positionOf, today } from "./document.js";
import { describeStep, isStep, restored } from "./steps.js";
import { blankUi, FIRST_FIELD, SHAPES_AT_A_TIME, WORDS_AT_A_TIME } from "./ui.js";
import { copyOf, same } from "./values.js";

/**
 * @typedef {import("./document.js").Doc} Doc
 * @typedef {{doc: Doc, ui: import("./ui.js").Ui}} State
 * @typedef {(draft: State) => void} Action Edits a copy of the state.
 * @typedef {{doc: Doc, name: string}} Step The document on its far side, and what it is called.
 */

const UNDO_DEPTH = 200;

export class Store {
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} */
  #undone = [];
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
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {Action[]} actions Together they are one step to undo. */
  send(...actions) {
    const sawNews = this.catchUp();
    const before = this.state.doc;
    const draft = copyOf(this.state);
    const { toast, notice } = draft.ui;
    const game = draft.doc.wordle;
    for (const action of actions) action(draft);
    // Gaining its first clue or losing its last starts a game as surely as the button does.
    if (hasClues(game) && !hasClues(before.wordle)) Object.assign(game, { day: today(), started: Date.now() });
    if (!hasClues(game) && hasClues(before.wordle)) {
      game.shown = blankGame().shown;
      for (const board of game.boards) delete board.shown;
      for (const field of /** @type {const} */ (["started", "guest", "answer"])) delete game[field];
    }
    if (isStep(before, draft.doc)) {
      draft.ui.typingCode &&= before.master.code !== draft.doc.master.code;
      const goesOn = this.state.ui.typingCode && draft.ui.typingCode;
      if (!goesOn) this.#remember(before, describeStep(before, draft.doc));
      // What was said or begun before this step is about something else, and its Undo would undo this.
      if (draft.ui.toast === toast) draft.ui.toast = sawNews && toast ? { text: toast.text } : null;
      if (draft.ui.notice === notice && notice?.passing) draft.ui.notice = null;
      draft.ui.draft = "";
    } else if (draft.ui.toast && draft.ui.toast !== toast) draft.ui.toast.undo = false;
    this.#become(draft);
  }

  undo() {
    this.catchUp();
    this.#travel(this.#done, this.#undone, "Undid");
  }

  redo() {
    this.catchUp();
    this.#travel(this.#undone, this.#done, "Redid");
  }

  /** Take on what another tab has saved, so that the next change builds on it rather than over it. */
  catchUp() {
    const news = this.#storage.changedElsewhere();
    if (!news) return false;
    const { doc, ui } = this.state;
    const changed = news.doc && isStep(doc, news.doc);
    if (changed) this.#remember(doc, "the change from another tab");
    const toast = changed ? { text: "Updated from another tab.", undo: true } : ui.toast;
    const next = { ...ui, ...NOTHING_SELECTED, toast, notice: news.notice ?? ui.notice };
    this.#become({ doc: news.doc ?? doc, ui: next }, !news.doc);
    return true;
  }

  /** @type {(doc: Doc, name: string) => void} */
  #remember(doc, name) {
    this.#done = [...this.#done.slice(1 - UNDO_DEPTH), { doc, name }];
    this.#undone = [];
  }

  /** @type {(from: Step[], to: Step[], verb: string) => void} */
  #travel(from, to, verb) {
    const step = from.pop();
    if (!step) return;
    const { doc, ui } = this.state;
    to.push({ doc, name: step.name });
    const toast = { text: `${verb} ${step.name}.` };
    this.#become({ doc: restored(step.doc, doc), ui: { ...ui, ...NOTHING_SELECTED, toast, draft: "" } });
  }

  /** @param {State} next */
  #become(next, save = !same(this.state.doc, next.doc)) {
    const [was, now] = [this.state.doc, next.doc];
    const sameVariant = same(was.wordle.variant, now.wordle.variant);
    if (positionOf(was.wordle) !== positionOf(now.wordle) || !sameVariant) Object.assign(next.ui, NEW_POSITION);
    if (next.ui.field.slot >= now.wordle.variant.length) next.ui.field = FIRST_FIELD;
    if (was.open !== now.open || was.master.mode !== now.master.mode) Object.assign(next.ui, NEW_LIST);
    // Keys go to an open slot, so it must never be out of sight.
    if (
      next.ui.tab !== "fits" ||
      next.ui.editing ||
      !(next.ui.roomy || next.ui.screen === "reading") ||
      !same(was.wordle.rows, now.wordle.rows)
    ) {
      next.ui.pencilSlot = null;
    }
    if (was.open !== now.open) next.ui.draft = "";
    if (save) next.ui.notice = this.#storage.save(now) ?? next.ui.notice;
    this.state = next;
    this.#onChange();
  }
}

const NOTHING_SELECTED = { editing: null, erased: null, mended: null, picked: null, colouring: 0, typingCode: false };
const NEW_LIST = { picked: null, filter: "", wordLimit: WORDS_AT_A_TIME };
const NEW_POSITION = {
  pencilSlot: null,
  openTurn: null,
  page: null,
  shapeLimit: SHAPES_AT_A_TIME,
  wordLimit: WORDS_AT_A_TIME,
  harder: false,
  review: false,
};
