/** Typing, colouring and correcting the guesses. */

import { ALL_GREY, fullRows, MAX_ROWS, SLOTS } from "./document.js";
import { say } from "./ui.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./document.js").Row} Row
 */

/** @type {Record<string, string>} */
const NEXT_MARK = { b: "y", y: "g", g: "b" };
const LAST_SLOT = SLOTS.length - 1;

/** @type {(text: string, index: number, char: string) => string} */
const withChar = (text, index, char) => text.slice(0, index) + char + text.slice(index + 1);

/** @type {(row: Row, slot: number) => void} */
const clearDoubt = (row, slot) => {
  if (row.doubts) row.doubts = row.doubts.filter((each) => each !== slot);
};

/** @type {(letter: string) => Action} */
export const typeLetter = (letter) => (state) => {
  const { board } = state.doc;
  if (state.ui.editing) return replaceLetter(letter)(state);
  const index = fullRows(board).length;
  if (index === MAX_ROWS) return say("A board has six rows, and all six are full.")(state);
  board.rows[index] ??= { word: "", marks: ALL_GREY, uncoloured: true };
  board.rows[index].word += letter;
};

/** @type {(letter: string) => Action} */
const replaceLetter =
  (letter) =>
  ({ doc, ui }) => {
    if (!ui.editing) return;
    const { row: index, slot } = ui.editing;
    const row = doc.board.rows[index];
    row.word = withChar(row.word, slot, letter);
    clearDoubt(row, slot);
    ui.editing = slot < LAST_SLOT ? { row: index, slot: slot + 1 } : null;
    ui.colouring += 1;
  };

/** @type {Action} */
export const erase = (state) => {
  if (state.ui.editing) return moveCursor(-1)(state);
  const { rows } = state.doc.board;
  const next = fullRows(state.doc.board).length;
  const index = rows[next]?.word ? next : next - 1;
  const row = rows[index];
  if (!row) return;
  row.word = row.word.slice(0, -1);
  clearDoubt(row, row.word.length);
  if (row.preset) return;
  row.marks = withChar(row.marks, row.word.length, "b");
  if (!row.word) rows.splice(index, 1);
};

/** @type {(index: number, slot: number) => Action} */
export const cycleMark =
  (index, slot) =>
  ({ doc, ui }) => {
    const row = doc.board.rows[index];
    row.marks = withChar(row.marks, slot, NEXT_MARK[row.marks[slot]]);
    for (const done of doc.board.rows.slice(0, index + 1)) delete done.uncoloured;
    ui.colouring += 1;
  };

/**
 * The player says that the board is as it should be.
 * @type {Action}
 */
export const confirmRows = (state) => {
  const { board } = state.doc;
  const full = fullRows(board);
  const short = board.rows[full.length]?.word;
  if (short && !state.ui.editing) say(`Row ${full.length + 1} has ${short.length} of its five letters.`)(state);
  for (const row of full) delete row.uncoloured;
  state.ui.colouring = 0;
  state.ui.editing = null;
};

/** @type {Action} */
export const acceptDoubts = ({ doc }) => {
  for (const row of doc.board.rows) delete row.doubts;
};

/** @type {(row: number, slot?: number) => Action} */
export const editRow =
  (row, slot) =>
  ({ doc, ui }) => {
    const { word, doubts } = doc.board.rows[row];
    ui.editing = { row, slot: Math.min(slot ?? doubts?.[0] ?? 0, word.length) };
    ui.folded = false;
  };

/** @type {(step: number) => Action} */
export const moveCursor = (step) => (state) => {
  const { editing } = state.ui;
  if (editing) editRow(editing.row, Math.max(0, Math.min(LAST_SLOT, editing.slot + step)))(state);
};

/** @type {(index: number) => Action} */
export const removeRow = (index) => (state) => {
  state.doc.board.rows.splice(index, 1);
  state.ui.editing = null;
  say(`Row ${index + 1} removed.`, true)(state);
};

/**
 * Put a suggested word in the next row, in place of any letters begun there.
 * @type {(word: string, marks: string) => Action}
 */
export const playWord = (word, marks) => (state) => {
  const { board } = state.doc;
  const index = fullRows(board).length;
  if (index === MAX_ROWS) return say("A board has six rows, and all six are full.")(state);
  const begun = board.rows[index];
  board.rows[index] = begun?.preset ? { ...begun, word } : { word, marks, uncoloured: true };
  Object.assign(state.ui, { editing: null, dialog: null });
};

/** @type {(fixed: Row[]) => Action} */
export const applyFix = (fixed) => (state) => {
  const { board } = state.doc;
  board.rows.splice(0, fullRows(board).length, ...fixed);
  Object.assign(state.ui, { colouring: 0, editing: null, dialog: null });
};
